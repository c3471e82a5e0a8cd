#include "sparkle.h"

#include "lwc/rom.h"
#include "sparkle_constants.h"

static const uint32_t constants[8] LWC_ROM = {LWC_SPARKLE_CONSTANTS};

/* The ARX-box, on each branch with that branch's constant. */
static LWC_NOINLINE void alzette_layer(uint32_t *branch, const uint32_t *end)
{
    const uint32_t *constant = constants;

    do {
        const uint32_t c = lwc_rom32(constant++);
        uint32_t x = branch[0], y = branch[1];

        x += lwc_rotr32(y, 31), y ^= lwc_rotr32(x, 24), x ^= c;
        x += lwc_rotr32(y, 17), y ^= lwc_rotr32(x, 17), x ^= c;
        x += y, y ^= lwc_rotr32(x, 31), x ^= c;
        x += lwc_rotr32(y, 24), y ^= lwc_rotr32(x, 16), x ^= c;
        branch[0] = x, branch[1] = y;
        branch += 2;
    } while (branch != end);
}

/* From here on `half` counts the words of the left branches, and `words` is all x or all y. */
LWC_INLINE uint32_t left_sum(const uint32_t *words, uint8_t half)
{
    return words[0] ^ words[2] ^ (half > 4 ? words[4] : 0) ^ (half > 6 ? words[6] : 0);
}

/* Moves a left word to the right, puts `incoming` in its place, and returns the sum of the two. */
LWC_INLINE uint32_t cross(uint32_t *word, uint8_t half, uint32_t incoming)
{
    const uint32_t left = word[0], right = word[half];

    word[0] = incoming;
    word[half] = left;
    return left ^ right;
}

/* The Feistel round and the branch permutation: each sum lands one branch further left. */
LWC_INLINE void feistel(uint32_t *words, uint8_t half, uint32_t t)
{
    uint32_t sum = words[0] ^ words[half];

    if (half > 6)
        sum = cross(words + 6, half, sum ^ t);
    if (half > 4)
        sum = cross(words + 4, half, sum ^ t);
    sum = cross(words + 2, half, sum ^ t);
    cross(words, half, sum ^ t);
}

LWC_INLINE void add_step_constants(uint32_t *state, uint8_t step)
{
    state[1] ^= lwc_rom32(&constants[step % 8]);
    state[3] ^= step;
}

/* The Feistel round is a call because an AVR has too few registers to keep both its halves. */
#define DEFINE_SPARKLE(bits)                                            \
    static LWC_NOINLINE void feistel##bits(uint32_t *words, uint32_t t) \
    {                                                                   \
        feistel(words, (bits) / 64, lwc_sparkle_ell(t));                \
    }                                                                   \
    void lwc_sparkle##bits(uint32_t *state, uint8_t steps)              \
    {                                                                   \
        for (uint8_t step = 0; step < steps; step++) {                  \
            add_step_constants(state, step);                            \
            alzette_layer(state, state + (bits) / 32);                  \
            const uint32_t tx = left_sum(state, (bits) / 64);           \
            feistel##bits(state, left_sum(state + 1, (bits) / 64));     \
            feistel##bits(state + 1, tx);                               \
        }                                                               \
    }

DEFINE_SPARKLE(256)
DEFINE_SPARKLE(384)
DEFINE_SPARKLE(512)
