/* Speck64/128, as in speck.h, with nine rounds to a pass of the loop. */
#ifndef LWC_SPECK_UNROLLED_H
#define LWC_SPECK_UNROLLED_H

#include "speck.h"

typedef lwc_speck_64_128_ctx lwc_speck_64_128_unrolled_ctx;

LWC_DECLARE_BLOCK(lwc_speck_64_128_unrolled);

#endif
