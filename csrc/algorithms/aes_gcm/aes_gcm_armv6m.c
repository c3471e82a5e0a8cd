#include "aes_gcm_armv6m.h"

#include "ghash_armv6m.h"
#include "ghash_blocks.h"

static LWC_NOINLINE void update(const lwc_ghash_table_key *key, uint8_t *hash, const uint8_t *in,
                                size_t length)
{
    lwc_ghash_blocks(lwc_ghash_armv6m_multiply, key, hash, in, length);
}

#define GCM_NAME lwc_aes_128_gcm_armv6m
#define GCM_CIPHER lwc_aes_128_armv6m
#define GCM_GHASH_UPDATE update
#include "gcm_tuned.h"
