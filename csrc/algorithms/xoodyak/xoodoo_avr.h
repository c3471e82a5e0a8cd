/* The permutation of xoodoo.h, in assembly for the AVR. */
#ifndef LWC_XOODOO_AVR_H
#define LWC_XOODOO_AVR_H

#include <stdint.h>

void lwc_xoodoo_permute_avr(uint32_t state[12]);

#endif
