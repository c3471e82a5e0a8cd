/* ChaCha's rounds, in assembly for the AVR. */
#ifndef LWC_CHACHA_ROUNDS_AVR_H
#define LWC_CHACHA_ROUNDS_AVR_H

#include <stdint.h>

/* `rounds` is even, and not 0. */
void lwc_chacha_rounds_avr(uint32_t x[16], uint8_t rounds);

#endif
