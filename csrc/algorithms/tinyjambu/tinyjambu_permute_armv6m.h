/* TinyJAMBU's keyed permutation for Cortex-M chips. */
#ifndef LWC_TINYJAMBU_PERMUTE_ARMV6M_H
#define LWC_TINYJAMBU_PERMUTE_ARMV6M_H

#include "tinyjambu_duplex.h"

void lwc_tinyjambu_permute_armv6m(lwc_tinyjambu_duplex *duplex, uint8_t turns);

#endif
