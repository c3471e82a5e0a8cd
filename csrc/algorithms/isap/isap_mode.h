/*
 * ISAP's mode. A template: DEFINE_ISAP needs permute_CORE, the type CORE_state and CORE_order.
 * An implementation that has no core but Ascon may first define ASCON_ABSORB_BITS.
 */
#ifndef LWC_ISAP_MODE_H
#define LWC_ISAP_MODE_H

#include <string.h>

#include "lwc/aead.h"

/* The size of the key, the nonce, the tag and the string that is re-keyed with. */
enum { K_BYTES = 16 };

/* An IV: its role, three sizes in bits, and the rounds of each of the four permutations. */
enum { IV_ROLE, IV_KEY_BITS, IV_RATE_H, IV_RATE_B, P_H, P_B, P_E, P_K, IV_BYTES };
enum { ROLE_A = 1, ROLE_KA, ROLE_KE };

/* A variant. Its functions take a state of `state_bytes`, aligned for `permute`. */
typedef struct {
    void (*permute)(void *state, uint8_t rounds);
    uint8_t state_bytes, rate;
    uint8_t order; /* byte i of the state as a string is at i ^ order in memory */
    uint8_t iv[IV_BYTES];
} instance;

LWC_INLINE void permute(const instance *v, uint8_t *state, uint8_t which)
{
    v->permute(state, v->iv[which]);
}

static LWC_NOINLINE void set_bytes(const instance *v, uint8_t *state, uint8_t offset,
                                   const uint8_t *in, uint8_t length)
{
    for (const uint8_t order = v->order; length > 0; length--)
        state[offset++ ^ order] = *in++;
}

static LWC_NOINLINE void get_first_bytes(const instance *v, uint8_t *out, const uint8_t *state)
{
    for (uint_fast8_t i = 0, order = v->order; i < K_BYTES; i++)
        out[i] = state[i ^ order];
}

/* The state becomes `first` || IV. */
static void load(const instance *v, uint8_t *state, const uint8_t *first, uint8_t role)
{
    memset(state, 0, v->state_bytes);
    set_bytes(v, state, 0, first, K_BYTES);
    set_bytes(v, state, K_BYTES, v->iv, IV_BYTES);
    state[(K_BYTES + IV_ROLE) ^ v->order] = role;
}

/* Adds the bits of y to the first of the state, one at a time, with P_B between them. */
LWC_INLINE void absorb_bits(const instance *v, uint8_t *state, const uint8_t *y)
{
#ifdef ASCON_ABSORB_BITS
    ASCON_ABSORB_BITS((void *)state, v->iv[P_B], y);
#else
    uint8_t bits = 0;

    for (uint8_t left = 8 * K_BYTES;; bits <<= 1) {
        if (left % 8 == 0)
            bits = *y++;
        state[v->order] ^= bits & 0x80;
        if (--left == 0)
            return;
        permute(v, state, P_B);
    }
#endif
}

/* IsapRk. The session key is the start of the state. */
static void rekey(const instance *v, uint8_t *state, const uint8_t *key, uint8_t role,
                  const uint8_t *y)
{
    load(v, state, key, role);
    permute(v, state, P_K);
    absorb_bits(v, state, y);
    permute(v, state, P_K);
}

/* Leaves the state from which IsapEnc squeezes. */
static void start_keystream(const instance *v, uint8_t *state, const uint8_t *nonce,
                            const uint8_t *key)
{
    rekey(v, state, key, ROLE_KE, nonce);
    set_bytes(v, state, v->state_bytes - K_BYTES, nonce, K_BYTES);
}

/* A `mask` of zero leaves the data as it is, in the same time. */
static void add_keystream(const instance *v, uint8_t *state, uint8_t *out, const uint8_t *in,
                          size_t length, uint8_t mask)
{
    while (length > 0) {
        const uint_fast8_t take = length < v->rate ? (uint8_t)length : v->rate;

        permute(v, state, P_E);
        for (uint_fast8_t i = 0, order = v->order; i < take; i++)
            *out++ = *in++ ^ (state[i ^ order] & mask);
        length -= take;
    }
}

static void absorb(const instance *v, uint8_t *state, const uint8_t *in, size_t length)
{
    const uint_fast8_t order = v->order, rate = v->rate;
    uint_fast8_t used = 0;

    for (; length > 0; length--) {
        state[used ^ order] ^= *in++;
        if (++used == rate) {
            permute(v, state, P_H);
            used = 0;
        }
    }
    state[used ^ order] ^= 0x80;
    permute(v, state, P_H);
}

/* The unkeyed part of IsapMac. */
LWC_INLINE void hash(const instance *v, uint8_t *state, const uint8_t *ciphertext, size_t length,
                     const uint8_t *ad, size_t ad_length, const uint8_t *nonce)
{
    load(v, state, nonce, ROLE_A);
    permute(v, state, P_H);
    absorb(v, state, ad, ad_length);
    state[(v->state_bytes - 1) ^ v->order] ^= 0x01;
    absorb(v, state, ciphertext, length);
}

/* The keyed part, which needs a `spare` state. Meanwhile `tag` holds Y. */
static void make_tag(const instance *v, uint8_t *state, uint8_t *spare, uint8_t *tag,
                     const uint8_t *key)
{
    get_first_bytes(v, tag, state);
    rekey(v, spare, key, ROLE_KA, tag);
    /* The session key fills whole words, so their order in memory does not matter. */
    memcpy(state, spare, K_BYTES);
    permute(v, state, P_H);
    get_first_bytes(v, tag, state);
}

/*
 * The design's defence against power analysis needs the keystream kept from forged ciphertexts. So
 * they are zeroed first, and stay zero under a masked keystream: nothing branches on the verdict.
 */
LWC_INLINE int verify_and_decrypt(const instance *v, uint8_t *state, uint8_t *out,
                                  size_t *out_length, const uint8_t *in, size_t length,
                                  const uint8_t *tag, const uint8_t *nonce, const uint8_t *key)
{
    if (length > 0)
        memmove(out, in, length);

    const int verdict = lwc_aead_verify(out, length, out_length, tag, in + length, K_BYTES);
    if (length > 0) {
        start_keystream(v, state, nonce, key);
        add_keystream(v, state, out, out, length, (uint8_t)~verdict);
    }
    return verdict;
}

#define DEFINE_ISAP(name, core, s_h, s_b, s_e, s_k)                                           \
    static void name##_describe(instance *v)                                                  \
    {                                                                                         \
        v->permute = permute_##core;                                                          \
        v->state_bytes = sizeof(core##_state);                                                \
        v->rate = sizeof(core##_state) - 2 * K_BYTES;                                         \
        v->order = core##_order();                                                            \
        v->iv[IV_ROLE] = 0, v->iv[IV_KEY_BITS] = 8 * K_BYTES;                                 \
        v->iv[IV_RATE_H] = 8 * v->rate, v->iv[IV_RATE_B] = 1;                                 \
        v->iv[P_H] = s_h, v->iv[P_B] = s_b, v->iv[P_E] = s_e, v->iv[P_K] = s_k;               \
    }                                                                                         \
    size_t name##_encrypt(uint8_t *out, const uint8_t *in, size_t length, const uint8_t *ad,  \
                          size_t ad_length, const uint8_t *nonce, const uint8_t *key)         \
    {                                                                                         \
        instance v;                                                                           \
        core##_state states[2];                                                               \
        uint8_t *state = (uint8_t *)&states[0], *spare = (uint8_t *)&states[1];               \
        name##_describe(&v);                                                                  \
        if (length > 0) {                                                                     \
            start_keystream(&v, state, nonce, key);                                           \
            add_keystream(&v, state, out, in, length, 0xff);                                  \
        }                                                                                     \
        hash(&v, state, out, length, ad, ad_length, nonce);                                   \
        make_tag(&v, state, spare, out + length, key);                                        \
        return length + K_BYTES;                                                              \
    }                                                                                         \
    int name##_decrypt(uint8_t *out, size_t *out_length, const uint8_t *in, size_t length,    \
                       const uint8_t *ad, size_t ad_length, const uint8_t *nonce,             \
                       const uint8_t *key)                                                    \
    {                                                                                         \
        instance v;                                                                           \
        core##_state states[2];                                                               \
        uint8_t *state = (uint8_t *)&states[0], *spare = (uint8_t *)&states[1], tag[K_BYTES]; \
        if (length < K_BYTES)                                                                 \
            return lwc_aead_refuse(out_length);                                               \
        length -= K_BYTES;                                                                    \
        name##_describe(&v);                                                                  \
        hash(&v, state, in, length, ad, ad_length, nonce);                                    \
        make_tag(&v, state, spare, tag, key);                                                 \
        return verify_and_decrypt(&v, state, out, out_length, in, length, tag, nonce, key);   \
    }

#endif
