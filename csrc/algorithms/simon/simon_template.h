/* Simon on words of WORD_BITS bits. It is included once per size, so it has no guard. */

#include "simon_schedule.h"

/* The key comes by address, so that it takes no registers until it is needed. */
LWC_INLINE WORD SIZED(round)(WORD x, WORD y, const WORD *k)
{
    const WORD once = ROTL(x, 1);
    const WORD f = XOR(AND(ROTL(x, 8), once), ROTL(once, 1));
    y = XOR(f, y);
    return XOR(y, *k);
}

/*
 * Two rounds at a time need no swap of the words. Decryption is the same with the words exchanged
 * and the keys read backwards from the end. Only Simon128/192 has an odd number of rounds.
 */
LWC_INLINE void SIZED(run)(const WORD *k, uint8_t *out, const uint8_t *in, uint8_t rounds,
                           int backwards)
{
    uint8_t y_at = backwards ? WORD_BYTES : 0;
    WORD y = LOAD(in + y_at), x = LOAD(in + WORD_BYTES - y_at);

    do {
        y = SIZED(round)(x, y, backwards ? --k : k++);
        if (WORD_BITS == 64 && rounds == 1) {
            y_at ^= WORD_BYTES;
            break;
        }
        x = SIZED(round)(y, x, backwards ? --k : k++);
        rounds -= 2;
    } while (rounds > 0);
    STORE(out + y_at, y);
    STORE(out + WORD_BYTES - y_at, x);
}

static void SIZED(encrypt)(const WORD *round_keys, uint8_t *out, const uint8_t *in, uint8_t rounds)
{
    SIZED(run)(round_keys, out, in, rounds, 0);
}

static void SIZED(decrypt)(const WORD *round_keys, uint8_t *out, const uint8_t *in, uint8_t rounds)
{
    SIZED(run)(round_keys + rounds, out, in, rounds, 1);
}

#undef WORD_BITS
