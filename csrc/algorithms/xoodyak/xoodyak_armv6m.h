/* Xoodyak, as in xoodyak.h, with the permutation in assembly for ARMv6-M. */
#ifndef LWC_XOODYAK_ARMV6M_H
#define LWC_XOODYAK_ARMV6M_H

#include "xoodyak.h"

typedef lwc_xoodyak_hash_ctx lwc_xoodyak_hash_armv6m_ctx;

LWC_DECLARE_AEAD(lwc_xoodyak_armv6m);
LWC_DECLARE_AEAD(lwc_xoodyak_v2_armv6m);
LWC_DECLARE_HASH(lwc_xoodyak_hash_armv6m);

#endif
