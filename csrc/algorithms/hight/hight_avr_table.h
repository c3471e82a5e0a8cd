/* HIGHT, as in hight.h, in assembly for the AVR, with tables for F0 and F1. */
#ifndef LWC_HIGHT_AVR_TABLE_H
#define LWC_HIGHT_AVR_TABLE_H

#include "hight.h"

typedef lwc_hight_ctx lwc_hight_avr_table_ctx;

LWC_DECLARE_BLOCK(lwc_hight_avr_table);

#endif
