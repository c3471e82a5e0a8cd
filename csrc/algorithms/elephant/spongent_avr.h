/* Spongent-pi[160] as in spongent.h, in assembly for the AVR. */
#ifndef LWC_SPONGENT_AVR_H
#define LWC_SPONGENT_AVR_H

#include <stdint.h>

void lwc_spongent160_permute_avr(uint8_t *state);

#endif
