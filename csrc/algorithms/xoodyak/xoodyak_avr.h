/* Xoodyak, as in xoodyak.h, with the permutation in assembly for the AVR. */
#ifndef LWC_XOODYAK_AVR_H
#define LWC_XOODYAK_AVR_H

#include "xoodyak.h"

typedef lwc_xoodyak_hash_ctx lwc_xoodyak_hash_avr_ctx;

LWC_DECLARE_AEAD(lwc_xoodyak_avr);
LWC_DECLARE_AEAD(lwc_xoodyak_v2_avr);
LWC_DECLARE_HASH(lwc_xoodyak_hash_avr);

#endif
