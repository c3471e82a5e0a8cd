/* A variant that has rounds of its own, and the key schedules of `table`, one of aes_table.h. */
#ifndef LWC_AES_ON_TABLE_SCHEDULE_H
#define LWC_AES_ON_TABLE_SCHEDULE_H

#include "aes_directions.h"

#define DEFINE_AES_ON_TABLE_SCHEDULE(name, table, key_bytes, core)     \
    void name##_key_setup(name##_ctx *ctx, const uint8_t *key)         \
    {                                                                  \
        table##_key_setup(ctx, key);                                   \
    }                                                                  \
    void name##_decrypt_key_setup(name##_ctx *ctx, const uint8_t *key) \
    {                                                                  \
        table##_decrypt_key_setup(ctx, key);                           \
    }                                                                  \
    DEFINE_AES_DIRECTIONS(name, key_bytes, core##_encrypt, core##_decrypt)

#endif
