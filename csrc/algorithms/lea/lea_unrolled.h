/* LEA-128, as in lea.h, with the rounds, the loads and the stores written out. */
#ifndef LWC_LEA_UNROLLED_H
#define LWC_LEA_UNROLLED_H

#include "lea.h"

typedef lwc_lea_128_ctx lwc_lea_128_unrolled_ctx;

LWC_DECLARE_BLOCK(lwc_lea_128_unrolled);

#endif
