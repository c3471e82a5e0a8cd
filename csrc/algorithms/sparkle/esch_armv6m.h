/* Esch, as in esch.h, with the permutation in assembly for ARMv6-M. */
#ifndef LWC_ESCH_ARMV6M_H
#define LWC_ESCH_ARMV6M_H

#include "esch.h"

typedef lwc_esch256_ctx lwc_esch256_armv6m_ctx;
typedef lwc_esch384_ctx lwc_esch384_armv6m_ctx;

LWC_DECLARE_HASH(lwc_esch256_armv6m);
LWC_DECLARE_HASH(lwc_esch384_armv6m);

#endif
