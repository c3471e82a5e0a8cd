/* AES-128-GCM as in aes_gcm.h, in AVR assembly. Secret data indexes its tables. */
#ifndef LWC_AES_GCM_AVR_H
#define LWC_AES_GCM_AVR_H

#include "algorithms/aes/aes_avr.h"
#include "ghash_table.h"
#include "lwc/aead.h"

typedef struct {
    lwc_ghash_table_key hash_key;
    lwc_aes_128_avr_ctx cipher;
} lwc_aes_128_gcm_avr_ctx;

LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_aes_128_gcm_avr);

#endif
