/* The permutations of sparkle.h, in assembly for the AVR. `steps` is at least 1. */
#ifndef LWC_SPARKLE_AVR_H
#define LWC_SPARKLE_AVR_H

#include "sparkle.h"

lwc_sparkle_permutation lwc_sparkle256_avr, lwc_sparkle384_avr, lwc_sparkle512_avr;

#endif
