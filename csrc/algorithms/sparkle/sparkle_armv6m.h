/* The permutations of sparkle.h, in assembly for ARMv6-M. `steps` is at least 1. */
#ifndef LWC_SPARKLE_ARMV6M_H
#define LWC_SPARKLE_ARMV6M_H

#include "sparkle.h"

lwc_sparkle_permutation lwc_sparkle256_armv6m, lwc_sparkle384_armv6m, lwc_sparkle512_armv6m;

#endif
