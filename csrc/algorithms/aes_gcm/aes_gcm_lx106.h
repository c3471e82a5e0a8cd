/* AES-128-GCM as in aes_gcm.h, in LX106 assembly. Secret data indexes its tables. */
#ifndef LWC_AES_GCM_LX106_H
#define LWC_AES_GCM_LX106_H

#include "algorithms/aes/aes_lx106.h"
#include "ghash_table.h"
#include "lwc/aead.h"

typedef struct {
    lwc_ghash_table_key hash_key;
    lwc_aes_128_lx106_ctx cipher;
} lwc_aes_128_gcm_lx106_ctx;

LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_aes_128_gcm_lx106);

#endif
