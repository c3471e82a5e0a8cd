/* The steps that grain_mode.h asks for, in assembly for the AVR. */
#ifndef LWC_GRAIN_CORE_AVR_H
#define LWC_GRAIN_CORE_AVR_H

#include "grain_state.h"

uint32_t lwc_grain_avr_clock(grain *g);
uint32_t lwc_grain_avr_unzip(uint32_t pre_output);
void lwc_grain_avr_accumulate(grain *g, uint16_t message, uint16_t incoming);

#endif
