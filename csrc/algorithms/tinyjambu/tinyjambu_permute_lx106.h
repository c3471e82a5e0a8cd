/* TinyJAMBU's keyed permutation for the ESP8266. */
#ifndef LWC_TINYJAMBU_PERMUTE_LX106_H
#define LWC_TINYJAMBU_PERMUTE_LX106_H

#include "tinyjambu_duplex.h"

void lwc_tinyjambu_permute_lx106(lwc_tinyjambu_duplex *duplex, uint8_t turns);

#endif
