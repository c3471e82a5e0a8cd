#include "grain_128aead_avr.h"

#include "grain_core_avr.h"
#include "grain_mode.h"

LWC_INLINE uint32_t unzip(uint32_t pre_output)
{
    return lwc_grain_avr_unzip(pre_output);
}

LWC_INLINE uint32_t clock32(grain *g)
{
    return lwc_grain_avr_clock(g);
}

LWC_INLINE void accumulate(grain *g, uint16_t message, uint16_t incoming)
{
    lwc_grain_avr_accumulate(g, message, incoming);
}

DEFINE_GRAIN(lwc_grain_128aead_avr, initialise)
DEFINE_GRAIN(lwc_grain_128aead_v2_avr, initialise_v2)
