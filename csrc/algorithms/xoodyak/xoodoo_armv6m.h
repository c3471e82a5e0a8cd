/* The permutation of xoodoo.h, in assembly for ARMv6-M. */
#ifndef LWC_XOODOO_ARMV6M_H
#define LWC_XOODOO_ARMV6M_H

#include <stdint.h>

void lwc_xoodoo_permute_armv6m(uint32_t state[12]);

#endif
