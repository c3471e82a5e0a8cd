/* AES-128-GCM as in aes_gcm.h, for 32-bit chips. Secret data indexes its tables. */
#ifndef LWC_AES_GCM_TABLE_H
#define LWC_AES_GCM_TABLE_H

#include "algorithms/aes/aes_table.h"
#include "ghash_table.h"
#include "lwc/aead.h"

typedef struct {
    lwc_ghash_table_key hash_key;
    lwc_aes_128_table_ctx cipher;
} lwc_aes_128_gcm_table_ctx;

LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_aes_128_gcm_table);

#endif
