/* AES-128-GCM as in aes_gcm.h. No branch or address depends on the key or the message. */
#ifndef LWC_AES_GCM_CONSTANT_TIME_H
#define LWC_AES_GCM_CONSTANT_TIME_H

#include "algorithms/aes/aes_batch.h"
#include "ghash_constant_time.h"
#include "lwc/aead.h"

typedef struct {
    lwc_ghash_element hash_key;
    lwc_aes_128_constant_time_ctx cipher;
} lwc_aes_128_gcm_constant_time_ctx;

LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_aes_128_gcm_constant_time);

#endif
