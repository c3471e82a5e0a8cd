/* Simon64/128, as in simon.h, with 22 rounds to a pass of the loop. */
#ifndef LWC_SIMON_UNROLLED_H
#define LWC_SIMON_UNROLLED_H

#include "simon.h"

typedef lwc_simon_64_128_ctx lwc_simon_64_128_unrolled_ctx;

LWC_DECLARE_BLOCK(lwc_simon_64_128_unrolled);

#endif
