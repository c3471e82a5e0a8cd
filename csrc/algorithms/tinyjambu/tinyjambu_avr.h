/* TinyJAMBU as in the portable header, with the permutation in assembly for AVR chips. */
#ifndef LWC_TINYJAMBU_AVR_H
#define LWC_TINYJAMBU_AVR_H

#include "lwc/aead.h"

/* The key is complemented, and repeated to a multiple of 128 bits. */
typedef struct {
    uint32_t state[4], key[4];
} lwc_tinyjambu_128_avr_ctx, lwc_tinyjambu_128_v2_avr_ctx;

typedef struct {
    uint32_t state[4], key[12];
} lwc_tinyjambu_192_avr_ctx, lwc_tinyjambu_192_v2_avr_ctx;

typedef struct {
    uint32_t state[4], key[8];
} lwc_tinyjambu_256_avr_ctx, lwc_tinyjambu_256_v2_avr_ctx;

LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_128_avr);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_192_avr);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_256_avr);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_128_v2_avr);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_192_v2_avr);
LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_tinyjambu_256_v2_avr);

#endif
