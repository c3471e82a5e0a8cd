/* The variants of ascon.h, with the permutation in assembly for ARMv6-M. */
#ifndef LWC_ASCON_ARMV6M_H
#define LWC_ASCON_ARMV6M_H

#include "ascon_declarations.h"

LWC_DECLARE_ASCON(armv6m);

#endif
