/* The first block is in the low half of each slice, and the second in the high half. */
#include "aes_batch.h"

#define IN_BOTH_HALVES(mask) (UINT32_C(0x00010001) * (mask))

LWC_INLINE void swapmove_halves(uint32_t *a, uint32_t *b, unsigned distance, uint16_t mask)
{
    const uint32_t difference = (*a >> distance ^ *b) & IN_BOTH_HALVES(mask);

    *b ^= difference;
    *a ^= difference << distance;
}

LWC_INLINE uint32_t rotr_halves(uint32_t x, unsigned n)
{
    const uint32_t stays = IN_BOTH_HALVES(0xffffu >> n);
    return (x >> n & stays) | (x << (16 - n) & ~stays);
}

typedef uint32_t slice_word;
static LWC_NOINLINE void sub_bytes(slice_word q[8]);
#define SBOX_NAME sub_bytes
#define SWAPMOVE16 swapmove_halves
#define ROTR16 rotr_halves
#include "aes_sbox_gates.h"
#include "aes_sliced_steps.h"

/* Two rows of one column, from both blocks. */
LWC_INLINE uint32_t gather(const uint8_t *in)
{
    return in[0] | (uint32_t)in[2] << 8 | (uint32_t)in[16] << 16 | (uint32_t)in[18] << 24;
}

LWC_INLINE void scatter(uint8_t *out, uint32_t x)
{
    out[0] = (uint8_t)x, out[2] = (uint8_t)(x >> 8);
    out[16] = (uint8_t)(x >> 16), out[18] = (uint8_t)(x >> 24);
}

/* A word of the key holds two slices, and each goes to both blocks. */
static void add_round_key(uint32_t *q, const uint32_t *key)
{
    for (const uint32_t *end = q + 8; q != end; q += 2) {
        const uint32_t pair = *key++, sum = pair ^ pair >> 16;

        q[0] ^= pair ^ sum << 16;
        q[1] ^= pair ^ (sum & 0xffff);
    }
}

void lwc_aes_encrypt_two_blocks(const uint32_t *schedule, uint8_t *blocks, uint8_t rounds)
{
    uint32_t q[8];

    for (uint_fast8_t c = 0; c < 4; c++)
        q[c] = gather(blocks + 4 * c), q[c + 4] = gather(blocks + 4 * c + 1);
    transpose(q);
    add_round_key(q, schedule);
    while (rounds-- > 0) {
        sub_bytes(q);
        shift_rows(q);
        if (rounds > 0)
            mix_columns(q);
        add_round_key(q, schedule += 4);
    }
    transpose(q);
    for (uint_fast8_t c = 0; c < 4; c++)
        scatter(blocks + 4 * c, q[c]), scatter(blocks + 4 * c + 1, q[c + 4]);
}
