/* Schwaemm, as in schwaemm.h, with the permutation in assembly for ARMv6-M. */
#ifndef LWC_SCHWAEMM_ARMV6M_H
#define LWC_SCHWAEMM_ARMV6M_H

#include "lwc/aead.h"

LWC_DECLARE_AEAD(lwc_schwaemm128_128_armv6m);
LWC_DECLARE_AEAD(lwc_schwaemm192_192_armv6m);
LWC_DECLARE_AEAD(lwc_schwaemm256_128_armv6m);
LWC_DECLARE_AEAD(lwc_schwaemm256_256_armv6m);

#endif
