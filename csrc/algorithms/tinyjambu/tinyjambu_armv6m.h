/* TinyJAMBU as in the portable header, with the permutation in assembly for Cortex-M chips. */
#ifndef LWC_TINYJAMBU_ARMV6M_H
#define LWC_TINYJAMBU_ARMV6M_H

#include "lwc/aead.h"

/* The key is complemented, and repeated for the long permutation and 64 rounds more. */
typedef struct {
    uint32_t state[4], key[34];
} lwc_tinyjambu_128_armv6m_ctx, lwc_tinyjambu_128_v2_armv6m_ctx;

typedef struct {
    uint32_t state[4], key[38];
} lwc_tinyjambu_192_armv6m_ctx, lwc_tinyjambu_192_v2_armv6m_ctx;

typedef struct {
    uint32_t state[4], key[42];
} lwc_tinyjambu_256_armv6m_ctx, lwc_tinyjambu_256_v2_armv6m_ctx;

LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_128_armv6m);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_192_armv6m);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_256_armv6m);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_128_v2_armv6m);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_192_v2_armv6m);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_256_v2_armv6m);

#endif
