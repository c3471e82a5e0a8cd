/* Simon's key schedule on WORD_BITS bits. It is included once per size, so it has no guard. */

/*
 * The sequences u, v and w have period 31, and their first term is bit 0 here. PLUS_T stands for
 * adding t = 0101... to one.
 */
#define Z0 UINT32_C(0x3386a45f)
#define Z1 UINT32_C(0x2d0c9f71)
#define Z2 (Z0 | PLUS_T)
#define Z3 (Z1 | PLUS_T)
#define Z4 (UINT32_C(0x2ec7cd21) | PLUS_T)
#define PLUS_T (UINT32_C(1) << 31)

static void SIZED(expand_key)(WORD *k, const uint8_t *key, uint8_t rounds, uint8_t key_words,
                              uint32_t z)
{
    const uint8_t alternates = (uint8_t)(z >> 31);
    uint8_t t = 0;

    for (uint8_t i = 0; i < key_words; i++, key += WORD_BYTES)
        k[i] = LOAD(key);
    WORD latest = k[key_words - 1];
    z &= ~PLUS_T;
    for (rounds -= key_words; rounds > 0; rounds--, k++) {
        WORD mixed = ROTR(latest, 3);
        if (key_words == 4)
            mixed = XOR(mixed, k[1]);
        mixed = XOR(mixed, ROTR(mixed, 1));
        latest = XOR(XOR(mixed, NOT(k[0])), FROM_BYTE(3 ^ t ^ (z & 1)));
        k[key_words] = latest;
        z = z & 1 ? z >> 1 | UINT32_C(1) << 30 : z >> 1;
        t ^= alternates;
    }
}
