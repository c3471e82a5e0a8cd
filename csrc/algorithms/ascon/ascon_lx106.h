/* The variants of ascon.h, with the permutation in assembly for the LX106. */
#ifndef LWC_ASCON_LX106_H
#define LWC_ASCON_LX106_H

#include "ascon_declarations.h"

LWC_DECLARE_ASCON(lx106);

#endif
