#include "grain_128aead_lx106.h"

#include "grain_core_lx106.h"
#include "grain_mode.h"
#include "grain_unzip.h"

LWC_INLINE uint32_t clock32(grain *g)
{
    return lwc_grain_lx106_clock(g);
}

LWC_INLINE void accumulate(grain *g, uint16_t message, uint16_t incoming)
{
    lwc_grain_lx106_accumulate(g, message, incoming);
}

DEFINE_GRAIN(lwc_grain_128aead_lx106, initialise)
DEFINE_GRAIN(lwc_grain_128aead_v2_lx106, initialise_v2)
