/*
 * 8 clocks at once, the earliest in the top bit of every byte. The taps n30..n36 and l37..l42 are
 * late: they reach bits that the same 8 clocks make. So all other terms are computed once, and the
 * late ones over and over, each pass making more of the new bits right.
 */
#include "fruit.h"

#include "lwc/bytes.h"
#include "lwc/rotate.h"
#include "lwc/shift.h"

enum { N_BYTES = 5, N_UNUSED = 3, L_BYTES = 6, L_UNUSED = 5, IV_PADDING = 10, STEP_CLOCKS = 80 };

/*
 * A pass settles 3 bits, for n34 is 3 clocks from the input. While the output is fed back it
 * settles 1, because of n36 and l42, and the first pass only finds the first output bit.
 */
enum { PASSES = 3, FEEDBACK_PASSES = 9 };

/* The next 8 values of the specification's n_i and l_i. */
#define N(i) lwc_register_tap(state->n, N_BYTES, new_n, N_UNUSED + (i))
#define L(i) lwc_register_tap(state->l, L_BYTES, new_l, L_UNUSED + (i))

LWC_INLINE uint8_t round_keys(const uint8_t *table, uint8_t counter)
{
    return (uint8_t)(lwc_load16_be(table + (counter >> 3 & 15)) << (counter & 7) >> 8);
}

/* With `feedback`, the output and `iv` are added to the input of both registers. */
static uint8_t clock8(lwc_fruit_80_ctx *ctx, uint8_t feedback, uint8_t iv)
{
    lwc_fruit_registers *state = &ctx->state;
    uint8_t new_n = 0, new_l = 0;
    lwc_cell z = 0;

    const lwc_cell k_star = round_keys(ctx->k_star, ctx->counter);
    const lwc_cell f = iv ^ L(0) ^ L(8) ^ L(18) ^ L(23) ^ L(28);
    const lwc_cell g = iv ^ round_keys(ctx->k_prime, ctx->counter) ^ L(0) ^ N(0) ^ N(10) ^ N(20) ^
                       (N(12) & N(3)) ^ (N(14) & N(25)) ^ (N(8) & N(18));
    const lwc_cell early_z = (k_star & L(19)) ^ (L(6) & L(15)) ^ (L(1) & L(22)) ^ (N(1) & N(24)) ^
                             N(0) ^ N(7) ^ N(19) ^ N(29);
    const lwc_cell n5_n23 = N(5) & N(23), n1 = N(1), n28 = N(28), l27 = L(27);

    for (uint_fast8_t passes = feedback ? FEEDBACK_PASSES : PASSES; passes > 0; passes--) {
        new_l = (uint8_t)(z ^ f ^ L(37));
        new_n = (uint8_t)(z ^ g ^ (n5_n23 & N(31)) ^ (n28 & N(30) & N(32) & N(34)));
        if (feedback || passes == 1)
            z = early_z ^ (~k_star & N(36)) ^ (N(35) & l27) ^ (n1 & N(33) & L(42)) ^ L(38);
    }

    lwc_register_shift(state->n, N_BYTES, new_n);
    lwc_register_shift(state->l, L_BYTES, new_l);
    ctx->counter += 8;
    return (uint8_t)z;
}

/* Each of the low 4 bits twice. */
static uint8_t double_bits(uint8_t x)
{
    x = (x & 0x0c) << 2 | (x & 0x03);
    x = (x << 1 | x) & 0x55;
    return (uint8_t)(x << 1 | x);
}

/*
 * The round key bits are functions of k_r, k_(p+16) and k_(q+48), where r is the top 4 bits of Cr,
 * p the middle 5 and q the low 5. So 8 counts from a multiple of 8 use 1, 4 and 8 adjacent key
 * bits.
 */
void lwc_fruit_80_key_setup(lwc_fruit_80_ctx *ctx, const uint8_t *key)
{
    uint16_t r_bits = lwc_load16_be(key);

    for (uint8_t i = 0; i < sizeof ctx->k_prime; i++, r_bits = lwc_rotl16(r_bits, 1)) {
        const uint8_t p_bits = key[2 + i / 2 % 4];
        const uint8_t kr = (uint8_t)-(r_bits >> 15);
        const uint8_t kp = double_bits(i % 2 ? p_bits : p_bits >> 4);
        const uint8_t kq = key[6 + i % 4];
        const uint8_t pairs = (kr & kp) ^ (kp & kq) ^ (kr & kq);
        ctx->k_prime[i] = (kr & kp & kq) ^ pairs ^ kp;
        ctx->k_star[i] = pairs ^ kr ^ kp ^ kq;
    }

    /* k0..k36 go to the NFSR, and k37..k79 to the LFSR. */
    uint8_t *n = (uint8_t *)ctx->key.n;
    for (uint8_t i = 0, previous = 0; i < N_BYTES; previous = key[i++])
        n[i] = lwc_window8(previous, key[i], N_UNUSED);
    memcpy(ctx->key.l, key + 4, L_BYTES);
    lwc_register_from_bytes(ctx->key.n, N_BYTES);
    lwc_register_from_bytes(ctx->key.l, L_BYTES);
}

void lwc_fruit_80_nonce_setup(lwc_fruit_80_ctx *ctx, const uint8_t *nonce)
{
    lwc_fruit_registers *state = &ctx->state;

    *state = ctx->key;
    ctx->counter = 0;

    /* A one and nine zeros come before the IV. */
    clock8(ctx, 1, 0x80);
    for (uint8_t i = 0; i < STEP_CLOCKS / 8 - 1; i++)
        clock8(ctx, 1, lwc_window8(i > 0 ? nonce[i - 1] : 0, nonce[i], IV_PADDING - 8));

    /* Cr becomes n0..n5 and l0. Then l0 is set, so that the LFSR is never zero. */
    const uint8_t n0_on = (uint8_t)lwc_register_tap(state->n, N_BYTES, 0, N_UNUSED);
    const lwc_cell l0 = (lwc_cell)1 << (8 * sizeof(lwc_cell) - 1 - L_UNUSED);
    ctx->counter = (n0_on >> 1 & 0x7e) | !!(state->l[0] & l0);
    state->l[0] |= l0;
    for (uint8_t i = 0; i < STEP_CLOCKS / 8; i++)
        clock8(ctx, 0, 0);
}

void lwc_fruit_80_encrypt(lwc_fruit_80_ctx *ctx, uint8_t *out, const uint8_t *in, size_t length)
{
    for (; length > 0; length--)
        *out++ = *in++ ^ clock8(ctx, 0, 0);
}
