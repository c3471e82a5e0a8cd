/* TinyJAMBU as in the portable header, with the permutation in assembly for the ESP8266. */
#ifndef LWC_TINYJAMBU_LX106_H
#define LWC_TINYJAMBU_LX106_H

#include "lwc/aead.h"

/* The key is complemented, and repeated for the whole of the long permutation. */
typedef struct {
    uint32_t state[4], key[32];
} lwc_tinyjambu_128_lx106_ctx, lwc_tinyjambu_128_v2_lx106_ctx;

typedef struct {
    uint32_t state[4], key[36];
} lwc_tinyjambu_192_lx106_ctx, lwc_tinyjambu_192_v2_lx106_ctx;

typedef struct {
    uint32_t state[4], key[40];
} lwc_tinyjambu_256_lx106_ctx, lwc_tinyjambu_256_v2_lx106_ctx;

LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_128_lx106);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_192_lx106);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_256_lx106);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_128_v2_lx106);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_192_v2_lx106);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_256_v2_lx106);

#endif
