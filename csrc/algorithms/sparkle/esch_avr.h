/* Esch, as in esch.h, with the permutation in assembly for the AVR. */
#ifndef LWC_ESCH_AVR_H
#define LWC_ESCH_AVR_H

#include "esch.h"

typedef lwc_esch256_ctx lwc_esch256_avr_ctx;
typedef lwc_esch384_ctx lwc_esch384_avr_ctx;

LWC_DECLARE_HASH(lwc_esch256_avr);
LWC_DECLARE_HASH(lwc_esch384_avr);

#endif
