/* Esch, as in esch.h, with the permutation in assembly for the ESP8266's LX106. */
#ifndef LWC_ESCH_LX106_H
#define LWC_ESCH_LX106_H

#include "esch.h"

typedef lwc_esch256_ctx lwc_esch256_lx106_ctx;

LWC_DECLARE_HASH(lwc_esch256_lx106);

#endif
