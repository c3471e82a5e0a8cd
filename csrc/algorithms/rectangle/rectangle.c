#include "rectangle.h"

#include "lwc/bytes.h"
#include "lwc/rotate.h"

#define KEY_SETUP(key_bits) void lwc_rectangle_##key_bits##_key_setup
#define ROW_1_FLIP 0
#include "rectangle_schedule.h"

LWC_INLINE void inverse_sub_column(uint16_t row[4])
{
    const uint16_t a = row[2] ^ (row[0] | row[3]);
    row[2] = a ^ row[1];
    row[1] = row[3] ^ row[2] ^ (a & row[0]);
    const uint16_t b = row[0] ^ row[2], c = (uint16_t)~row[1];
    row[0] = a ^ (b | c);
    row[3] = b ^ (c & row[0]);
}

LWC_INLINE void add_round_key(uint16_t row[4], const uint16_t *subkey)
{
    row[0] ^= subkey[0], row[1] ^= subkey[1], row[2] ^= subkey[2], row[3] ^= subkey[3];
}

LWC_INLINE void store_rows(uint8_t *out, const uint16_t row[4])
{
    lwc_store16_be(out, row[0]), lwc_store16_be(out + 2, row[1]);
    lwc_store16_be(out + 4, row[2]), lwc_store16_be(out + 6, row[3]);
}

static void encrypt(const uint16_t *subkey, uint8_t *out, const uint8_t *in)
{
    uint16_t row[4];

    load_rows(row, in);
    for (uint8_t left = ROUNDS;; left--, subkey += 4) {
        add_round_key(row, subkey);
        if (left == 0)
            break;
        sub_column(row);
        row[1] = lwc_rotl16(row[1], 1);
        row[2] = lwc_rotl16(row[2], 12);
        row[3] = lwc_rotl16(row[3], 13);
    }
    store_rows(out, row);
}

static void decrypt(const uint16_t *subkey, uint8_t *out, const uint8_t *in)
{
    uint16_t row[4];

    load_rows(row, in);
    subkey += 4 * ROUNDS;
    for (uint8_t left = ROUNDS;; left--, subkey -= 4) {
        add_round_key(row, subkey);
        if (left == 0)
            break;
        row[1] = lwc_rotr16(row[1], 1);
        row[2] = lwc_rotr16(row[2], 12);
        row[3] = lwc_rotr16(row[3], 13);
        inverse_sub_column(row);
    }
    store_rows(out, row);
}

#define DEFINE_RECTANGLE(name)                                                  \
    void name##_encrypt(const name##_ctx *ctx, uint8_t *out, const uint8_t *in) \
    {                                                                           \
        encrypt(ctx->subkeys, out, in);                                         \
    }                                                                           \
    void name##_decrypt(const name##_ctx *ctx, uint8_t *out, const uint8_t *in) \
    {                                                                           \
        decrypt(ctx->subkeys, out, in);                                         \
    }

DEFINE_RECTANGLE(lwc_rectangle_80)
DEFINE_RECTANGLE(lwc_rectangle_128)
