/* AES-128-GCM as in aes_gcm.h, in ARMv6-M assembly. Secret data indexes its tables. */
#ifndef LWC_AES_GCM_ARMV6M_H
#define LWC_AES_GCM_ARMV6M_H

#include "algorithms/aes/aes_armv6m.h"
#include "ghash_table.h"
#include "lwc/aead.h"

typedef struct {
    lwc_ghash_table_key hash_key;
    lwc_aes_128_armv6m_ctx cipher;
} lwc_aes_128_gcm_armv6m_ctx;

LWC_DECLARE_AEAD_WITH_SCHEDULE(lwc_aes_128_gcm_armv6m);

#endif
