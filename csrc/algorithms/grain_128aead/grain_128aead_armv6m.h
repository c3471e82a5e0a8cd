/* Grain-128AEAD as in grain_128aead.h, with assembly for ARMv6-M. */
#ifndef LWC_GRAIN_128AEAD_ARMV6M_H
#define LWC_GRAIN_128AEAD_ARMV6M_H

#include "lwc/aead.h"

LWC_DECLARE_AEAD(lwc_grain_128aead_armv6m);
LWC_DECLARE_AEAD(lwc_grain_128aead_v2_armv6m);

#endif
