/* Speck on words of WORD_BITS bits. It is included once per size, so it has no guard. */

#include "speck_schedule.h"

static void SIZED(encrypt)(const WORD *round_keys, uint8_t *out, const uint8_t *in, uint8_t rounds)
{
    WORD y = LOAD(in), x = LOAD(in + WORD_BYTES);

    do
        SIZED(speck_round)(&x, &y, round_keys++);
    while (--rounds > 0);
    STORE(out, y);
    STORE(out + WORD_BYTES, x);
}

static void SIZED(decrypt)(const WORD *round_keys, uint8_t *out, const uint8_t *in, uint8_t rounds)
{
    WORD y = LOAD(in), x = LOAD(in + WORD_BYTES);

    round_keys += rounds;
    do {
        y = ROTR(XOR(y, x), SPECK_BETA);
        x = XOR(x, *--round_keys);
        x = ROTL(SUB(x, y), SPECK_ALPHA);
    } while (--rounds > 0);
    STORE(out, y);
    STORE(out + WORD_BYTES, x);
}

#undef WORD_BITS
