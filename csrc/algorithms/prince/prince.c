/*
 * One block is bitsliced into four planes. Plane b holds bit b of all 16 cells: a nibble for each
 * row, with row 0 at the top, and column c in bit c of the nibble. M' then stays within a plane.
 */
#include "prince.h"

#include "lwc/bitslice.h"
#include "lwc/bytes.h"
#include "lwc/rom.h"
#include "lwc/rotate.h"
#include "prince_schedule.h"

static const uint16_t round_constants[4 * HALF_ROUNDS] LWC_ROM = {ROUND_CONSTANTS};

/* BF32AC916780E5D4 */
LWC_INLINE void s_layer(uint16_t x[4])
{
    const uint16_t a = x[1] ^ x[3], b = x[2] | a, c = x[0] & (x[1] | x[3]);
    const uint16_t d = x[3] & b, e = c ^ d;
    x[3] = (uint16_t)~(c | (x[2] ^ b));
    const uint16_t f = x[1] ^ (x[3] | e), g = x[2] | d;
    x[1] = f ^ (x[0] & (x[2] ^ a));
    x[2] = x[0] ^ e;
    x[0] = f ^ g;
}

LWC_INLINE void inverse_s_layer(uint16_t x[4])
{
    const uint16_t a = x[2] ^ x[3], b = x[0] ^ a, c = b & (x[1] ^ a), d = x[0] | x[1];
    const uint16_t e = x[3] ^ d, f = c ^ e, g = (uint16_t)~x[2];
    const uint16_t y1 = x[2] ^ (e | (x[1] ^ g));
    x[2] = x[1] ^ (x[0] | f);
    x[3] = d ^ (c | g);
    x[0] = f ^ (x[3] & (b ^ y1));
    x[1] = y1;
}

/*
 * M' on plane b. Row i becomes the sum of all rows but one: row 3 - b - i, modulo 4, in the outer
 * columns, and row 2 - b - i in the inner two. The comments list which rows a word holds.
 */
LWC_INLINE uint16_t mix_plane(uint16_t x, unsigned b)
{
    const uint8_t top = lwc_rotl8((uint8_t)(x >> 8), 4), bottom = lwc_rotl8((uint8_t)x, 4);
    const uint16_t odd = (uint16_t)((unsigned)top << 8 | bottom); /* 1 0 3 2 */
    const uint16_t across = x ^ lwc_rotl16(x, 8);
    const uint16_t even = x ^ (across & 0xf0f0); /* 2 1 0 3 */
    const uint16_t pairs = x ^ odd;
    const uint16_t outer = b % 2 ? even : lwc_rotl16(odd, 8), inner = b % 2 ? odd : even;
    const uint16_t omitted = outer ^ ((outer ^ inner) & 0x6666);
    return pairs ^ lwc_rotl16(pairs, 8) ^ lwc_rotl16(omitted, b < 2 ? 0 : 8);
}

LWC_INLINE void m_prime_layer(uint16_t x[4])
{
    x[0] = mix_plane(x[0], 0), x[1] = mix_plane(x[1], 1);
    x[2] = mix_plane(x[2], 2), x[3] = mix_plane(x[3], 3);
}

LWC_INLINE void swap_in_planes(uint16_t x[4], unsigned distance, uint16_t mask)
{
    lwc_swapmove16(&x[0], &x[0], distance, mask), lwc_swapmove16(&x[1], &x[1], distance, mask);
    lwc_swapmove16(&x[2], &x[2], distance, mask), lwc_swapmove16(&x[3], &x[3], distance, mask);
}

/* Rotating row r by r columns takes two rounds of swaps. */
LWC_INLINE void shift_rows(uint16_t x[4])
{
    swap_in_planes(x, 1, 0x0505);
    swap_in_planes(x, 2, 0x0231);
}

LWC_INLINE void inverse_shift_rows(uint16_t x[4])
{
    swap_in_planes(x, 2, 0x0231);
    swap_in_planes(x, 1, 0x0505);
}

LWC_INLINE void add_key(uint16_t x[4], const uint16_t *key)
{
    x[0] ^= key[0], x[1] ^= key[1], x[2] ^= key[2], x[3] ^= key[3];
}

LWC_INLINE void add_constant(uint16_t x[4], const uint16_t *constant)
{
    x[0] ^= lwc_rom16(constant), x[1] ^= lwc_rom16(constant + 1);
    x[2] ^= lwc_rom16(constant + 2), x[3] ^= lwc_rom16(constant + 3);
}

/* The middle layer, S then M' then the inverse of S, is split between the two loops. */
static void crypt(const lwc_prince_side *first, uint8_t *out, const uint8_t *in,
                  const lwc_prince_side *last)
{
    const uint16_t *constant = round_constants;
    uint16_t x[4];

    load_planes(x, in);
    add_key(x, first->outer);
    for (;; constant += 4) {
        s_layer(x);
        m_prime_layer(x);
        if (constant == round_constants + 4 * HALF_ROUNDS)
            break;
        shift_rows(x);
        add_constant(x, constant);
        add_key(x, first->core);
    }
    for (;;) {
        inverse_s_layer(x);
        if (constant == round_constants)
            break;
        constant -= 4;
        add_key(x, last->core);
        add_constant(x, constant);
        inverse_shift_rows(x);
        m_prime_layer(x);
    }
    add_key(x, last->outer);
    transpose(x);
    lwc_store16_be(out, x[0]), lwc_store16_be(out + 2, x[1]);
    lwc_store16_be(out + 4, x[2]), lwc_store16_be(out + 6, x[3]);
}

void lwc_prince_key_setup(lwc_prince_ctx *ctx, const uint8_t *key)
{
    expand_key(ctx, key);
}

void lwc_prince_encrypt(const lwc_prince_ctx *ctx, uint8_t *out, const uint8_t *in)
{
    crypt(&ctx->plain, out, in, &ctx->cipher);
}

void lwc_prince_decrypt(const lwc_prince_ctx *ctx, uint8_t *out, const uint8_t *in)
{
    crypt(&ctx->cipher, out, in, &ctx->plain);
}
