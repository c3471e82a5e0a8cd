/* The permutation of xoodoo.h, in assembly for the ESP8266's LX106. */
#ifndef LWC_XOODOO_LX106_H
#define LWC_XOODOO_LX106_H

#include <stdint.h>

void lwc_xoodoo_permute_lx106(uint32_t state[12]);

#endif
