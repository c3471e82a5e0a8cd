/* Counter mode as in aes_ctr.h, on the bitsliced AES. No secret selects a branch or an address. */
#ifndef LWC_AES_CTR_CONSTANT_TIME_H
#define LWC_AES_CTR_CONSTANT_TIME_H

#include "algorithms/aes/aes_batch.h"
#include "lwc/stream.h"

typedef struct {
    uint8_t used;
    uint8_t keystream[LWC_AES_BATCH_BYTES];
    uint8_t counter[16];
} lwc_aes_ctr_batch_state;

typedef struct {
    lwc_aes_ctr_batch_state state;
    lwc_aes_128_constant_time_ctx cipher;
} lwc_aes_128_ctr_constant_time_ctx;

typedef struct {
    lwc_aes_ctr_batch_state state;
    lwc_aes_192_constant_time_ctx cipher;
} lwc_aes_192_ctr_constant_time_ctx;

typedef struct {
    lwc_aes_ctr_batch_state state;
    lwc_aes_256_constant_time_ctx cipher;
} lwc_aes_256_ctr_constant_time_ctx;

LWC_DECLARE_STREAM(lwc_aes_128_ctr_constant_time);
LWC_DECLARE_STREAM(lwc_aes_192_ctr_constant_time);
LWC_DECLARE_STREAM(lwc_aes_256_ctr_constant_time);

#endif
