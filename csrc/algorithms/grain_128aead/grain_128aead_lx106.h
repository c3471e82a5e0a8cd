/* Grain-128AEAD as in grain_128aead.h, with assembly for the LX106. */
#ifndef LWC_GRAIN_128AEAD_LX106_H
#define LWC_GRAIN_128AEAD_LX106_H

#include "lwc/aead.h"

LWC_DECLARE_AEAD(lwc_grain_128aead_lx106);
LWC_DECLARE_AEAD(lwc_grain_128aead_v2_lx106);

#endif
