/* The steps that grain_mode.h asks for, in assembly for the LX106. */
#ifndef LWC_GRAIN_CORE_LX106_H
#define LWC_GRAIN_CORE_LX106_H

#include "grain_state.h"

uint32_t lwc_grain_lx106_clock(grain *g);
void lwc_grain_lx106_accumulate(grain *g, uint16_t message, uint16_t incoming);

#endif
