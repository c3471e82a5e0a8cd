/* LEA's key schedule, which the implementations share. */
#ifndef LWC_LEA_SCHEDULE_H
#define LWC_LEA_SCHEDULE_H

#include "lwc/bytes.h"
#include "lwc/rom.h"
#include "lwc/rotate.h"

#define ROUNDS(key_words) (16 + 2 * (key_words))
#define STORED_WORDS(key_words) ((key_words) == 4 ? 4 : 6)

/* A key of n words uses the first n of the constants. */
#define DELTA_4 0xc3efe9db, 0x44626b02, 0x79e27c8a, 0x78df30ec
#define DELTA_6 DELTA_4, 0x715ea49e, 0xc785da0a
#define DELTA_8 DELTA_6, 0xe04ef22a, 0xe5c40957

/*
 * Word j of round key i takes delta[i mod key_words] rotated by i + j. `constants` keeps each
 * rotated for its next turn, so that no rotation has a variable distance.
 */
LWC_INLINE void expand_key(uint32_t *rk, const uint8_t *key, uint8_t key_words,
                           const uint32_t *delta, uint32_t *t, uint32_t *constants)
{
#define UPDATE(j, distance) \
    (rk[j] = WORD(j) = lwc_rotl32(WORD(j) + d, distance), d = lwc_rotl32(d, 1))
#define WORD(j) t[key_words == 8 ? (first + (j)) & 7 : (j)]
    uint8_t turn = 0, first = 0;

    for (uint8_t i = 0; i < key_words; i++, key += 4) {
        uint32_t d = lwc_rom32(&delta[i]);
        for (uint8_t j = i; j > 0; j--)
            d = lwc_rotl32(d, 1);
        constants[i] = d;
        t[i] = lwc_load32_le(key);
    }
    for (uint8_t i = ROUNDS(key_words); i > 0; i--, rk += STORED_WORDS(key_words), first += 6) {
        uint32_t d = constants[turn];
        UPDATE(0, 1), UPDATE(1, 3), UPDATE(2, 6), UPDATE(3, 11);
        if (key_words > 4)
            UPDATE(4, 13), UPDATE(5, 17);
        constants[turn] = lwc_rotl32(d, key_words - STORED_WORDS(key_words));
        if (++turn == key_words)
            turn = 0;
    }
#undef WORD
#undef UPDATE
}

#define DEFINE_KEY_SETUP(name, key_words)                                     \
    void name##_key_setup(name##_ctx *ctx, const uint8_t *key)                \
    {                                                                         \
        static const uint32_t delta[key_words] LWC_ROM = {DELTA_##key_words}; \
        uint32_t t[key_words], constants[key_words];                          \
        expand_key(ctx->schedule, key, key_words, delta, t, constants);       \
    }

#endif
