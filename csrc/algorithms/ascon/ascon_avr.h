/* The variants of ascon.h, with the permutation in assembly for the AVR. */
#ifndef LWC_ASCON_AVR_H
#define LWC_ASCON_AVR_H

#include "ascon_declarations.h"

LWC_DECLARE_ASCON(avr);

#endif
