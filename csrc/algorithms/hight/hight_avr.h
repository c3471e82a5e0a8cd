/* HIGHT, as in hight.h, in assembly for the AVR. */
#ifndef LWC_HIGHT_AVR_H
#define LWC_HIGHT_AVR_H

#include "hight.h"

typedef lwc_hight_ctx lwc_hight_avr_ctx;

LWC_DECLARE_BLOCK(lwc_hight_avr);

#endif
