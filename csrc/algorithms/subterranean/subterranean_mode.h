/*
 * Subterranean's two modes. The including file defines STATE, DUPLEX and EXTRACT as a duplex
 * object's type and calls, and SAE(f) and HASH(f) as the names of the functions to define.
 */
#ifndef LWC_SUBTERRANEAN_MODE_H
#define LWC_SUBTERRANEAN_MODE_H

#include <string.h>

#include "lwc/aead.h"

enum { RATE = 4, BLANK_ROUNDS = 8 };
enum { KEY_BYTES = 16, NONCE_BYTES = 16, TAG_BYTES = 16, DIGEST_BYTES = 32 };

static void blank(STATE *state, uint8_t rounds)
{
    for (; rounds > 0; rounds--)
        DUPLEX(state, NULL, 0);
}

/* Keyed absorbing. The last block is never full, and may be empty. */
static void absorb(STATE *state, const uint8_t *in, size_t length)
{
    for (; length >= RATE; length -= RATE, in += RATE)
        DUPLEX(state, in, RATE);
    DUPLEX(state, in, (uint8_t)length);
}

/* Absorbs the plaintext, in the same blocks. */
static void crypt_message(STATE *state, uint8_t *out, const uint8_t *in, size_t length,
                          int decrypting)
{
    for (;; length -= RATE, in += RATE, out += RATE) {
        const uint8_t take = length < RATE ? (uint8_t)length : RATE;
        uint8_t block[RATE];

        /* Each byte of keystream gives way to the byte of plaintext. */
        EXTRACT(state, block, take);
        for (uint8_t i = 0; i < take; i++) {
            const uint8_t input = in[i], output = input ^ block[i];
            out[i] = output;
            block[i] = decrypting ? output : input;
        }
        DUPLEX(state, block, take);
        if (take < RATE)
            return;
    }
}

/* The blank rounds and the output. The round that would follow its last block affects nothing. */
static void finish(STATE *state, uint8_t *out, uint8_t length)
{
    for (uint8_t rounds = BLANK_ROUNDS; length > 0; length -= RATE, out += RATE, rounds = 1) {
        blank(state, rounds);
        EXTRACT(state, out, RATE);
    }
}

static void start(STATE *state, const uint8_t *ad, size_t ad_length, const uint8_t *nonce,
                  const uint8_t *key)
{
    memset(state, 0, sizeof *state);
    absorb(state, key, KEY_BYTES);
    absorb(state, nonce, NONCE_BYTES);
    blank(state, BLANK_ROUNDS);
    absorb(state, ad, ad_length);
}

size_t SAE(encrypt)(uint8_t *out, const uint8_t *in, size_t length, const uint8_t *ad,
                    size_t ad_length, const uint8_t *nonce, const uint8_t *key)
{
    STATE state;

    start(&state, ad, ad_length, nonce, key);
    crypt_message(&state, out, in, length, 0);
    finish(&state, out + length, TAG_BYTES);
    return length + TAG_BYTES;
}

int SAE(decrypt)(uint8_t *out, size_t *out_length, const uint8_t *in, size_t length,
                 const uint8_t *ad, size_t ad_length, const uint8_t *nonce, const uint8_t *key)
{
    STATE state;
    uint8_t tag[TAG_BYTES];

    if (length < TAG_BYTES)
        return lwc_aead_refuse(out_length);
    length -= TAG_BYTES;
    start(&state, ad, ad_length, nonce, key);
    crypt_message(&state, out, in, length, 1);
    finish(&state, tag, TAG_BYTES);
    return lwc_aead_verify(out, length, out_length, tag, in + length, TAG_BYTES);
}

void HASH(init)(STATE *ctx)
{
    memset(ctx, 0, sizeof *ctx);
}

/* Unkeyed absorbing takes one byte in two rounds. */
void HASH(update)(STATE *ctx, const uint8_t *in, size_t length)
{
    for (; length > 0; length--) {
        DUPLEX(ctx, in++, 1);
        blank(ctx, 1);
    }
}

void HASH(final)(STATE *ctx, uint8_t *out)
{
    blank(ctx, 2); /* the empty last block */
    finish(ctx, out, DIGEST_BYTES);
}

#endif
