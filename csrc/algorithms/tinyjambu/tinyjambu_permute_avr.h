/* TinyJAMBU's keyed permutation for AVR chips. */
#ifndef LWC_TINYJAMBU_PERMUTE_AVR_H
#define LWC_TINYJAMBU_PERMUTE_AVR_H

#include "tinyjambu_duplex.h"

void lwc_tinyjambu_permute_avr(lwc_tinyjambu_duplex *duplex, uint8_t turns);

#endif
