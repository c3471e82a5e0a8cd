/* Xoodyak, as in xoodyak.h, with the permutation in assembly for the ESP8266's LX106. */
#ifndef LWC_XOODYAK_LX106_H
#define LWC_XOODYAK_LX106_H

#include "xoodyak.h"

typedef lwc_xoodyak_hash_ctx lwc_xoodyak_hash_lx106_ctx;

LWC_DECLARE_AEAD(lwc_xoodyak_lx106);
LWC_DECLARE_AEAD(lwc_xoodyak_v2_lx106);
LWC_DECLARE_HASH(lwc_xoodyak_hash_lx106);

#endif
