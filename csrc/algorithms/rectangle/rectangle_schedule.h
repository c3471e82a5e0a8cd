/*
 * RECTANGLE's key schedules, and the steps that they use. An implementation first defines
 * KEY_SETUP(key_bits) as the type and name of each function, and ROW_1_FLIP.
 */
#ifndef LWC_RECTANGLE_SCHEDULE_H
#define LWC_RECTANGLE_SCHEDULE_H

#include "lwc/bytes.h"
#include "lwc/rotate.h"
#include "rectangle.h"

enum { ROUNDS = LWC_RECTANGLE_ROUNDS };

/* The S-box 65CA1E79B03D8F42 on every column. Row 0 holds the least significant bits. */
LWC_INLINE void sub_column(uint16_t row[4])
{
    const uint16_t a = row[3] ^ (row[0] | row[1]);
    const uint16_t b = (uint16_t)~(row[0] ^ (row[2] | a));
    row[0] = a ^ row[1] ^ row[2];
    row[2] = b ^ row[1];
    row[1] = b ^ (a & row[0]);
    row[3] = a ^ (row[0] & row[2]);
}

LWC_INLINE void load_rows(uint16_t row[4], const uint8_t *in)
{
    row[0] = lwc_load16_be(in), row[1] = lwc_load16_be(in + 2);
    row[2] = lwc_load16_be(in + 4), row[3] = lwc_load16_be(in + 6);
}

/*
 * Takes a subkey from the key state's rows, with ROW_1_FLIP added to its row 1. Then substitutes
 * the columns that `mask` selects.
 */
LWC_INLINE void extract_and_substitute(uint16_t *subkey, uint16_t row[4], uint16_t mask)
{
    uint16_t s[4];

    subkey[0] = s[0] = row[0], subkey[1] = (s[1] = row[1]) ^ ROW_1_FLIP;
    subkey[2] = s[2] = row[2], subkey[3] = s[3] = row[3];
    sub_column(s);
    row[0] ^= (row[0] ^ s[0]) & mask, row[1] ^= (row[1] ^ s[1]) & mask;
    row[2] ^= (row[2] ^ s[2]) & mask, row[3] ^= (row[3] ^ s[3]) & mask;
}

/* A 5-bit LFSR that shifts in rc4 ^ rc2. */
LWC_INLINE uint8_t next_constant(uint8_t rc)
{
    const uint8_t feedback = (uint8_t)(rc >> 2) ^ (uint8_t)(rc >> 4);
    return (uint8_t)((rc << 1 & 0x1e) | (feedback & 1));
}

KEY_SETUP(80)(lwc_rectangle_schedule *ctx, const uint8_t *key)
{
    uint16_t row[4], row4 = lwc_load16_be(key + 8), *subkey = ctx->subkeys;
    uint8_t rc = 1;

    load_rows(row, key);
    for (uint8_t i = 0; i <= ROUNDS; i++, subkey += 4, rc = next_constant(rc)) {
        extract_and_substitute(subkey, row, 0x000f);
        const uint16_t row0 = row[0];
        row[0] = lwc_rotl16(row0, 8) ^ row[1] ^ rc;
        row[1] = row[2];
        row[2] = row[3];
        row[3] = lwc_rotl16(row[3], 12) ^ row4;
        row4 = row0;
    }
}

/* The 32-bit rows are kept as halves, because the subkeys and the S-boxes use only the low ones. */
KEY_SETUP(128)(lwc_rectangle_schedule *ctx, const uint8_t *key)
{
    uint16_t high[4] = {lwc_load16_be(key), lwc_load16_be(key + 4), lwc_load16_be(key + 8),
                        lwc_load16_be(key + 12)};
    uint16_t low[4] = {lwc_load16_be(key + 2), lwc_load16_be(key + 6), lwc_load16_be(key + 10),
                       lwc_load16_be(key + 14)};
    uint16_t *subkey = ctx->subkeys;
    uint8_t rc = 1;

    for (uint8_t i = 0; i <= ROUNDS; i++, subkey += 4, rc = next_constant(rc)) {
        extract_and_substitute(subkey, low, 0x00ff);
        const uint16_t high0 = high[0], low0 = low[0];
        /* Row0 <<< 8 */
        high[0] = (uint16_t)((unsigned)high0 << 8 | low0 >> 8) ^ high[1];
        low[0] = (uint16_t)((unsigned)low0 << 8 | high0 >> 8) ^ low[1] ^ rc;
        high[1] = high[2], low[1] = low[2];
        /* Row2 <<< 16 */
        high[2] = low[1] ^ high[3], low[2] = high[1] ^ low[3];
        high[3] = high0, low[3] = low0;
    }
}

#endif
