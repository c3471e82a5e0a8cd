/* LED's rows as 32-bit words, with a nibble in each byte. The spare bits save most masks. */
#ifndef LWC_LED_ROWS32_H
#define LWC_LED_ROWS32_H

#include "led.h"
#include "lwc/compiler.h"
#include "lwc/rom.h"

#define LOW_NIBBLES UINT32_C(0x0f0f0f0f)
#define EVEN_BYTES UINT32_C(0x00ff00ff)
#define rom_word lwc_rom32
#define quarter_up(x) ((x) << 8)
#define quarter_down(x) ((x) >> 8)

typedef lwc_led_row word;
typedef uint16_t half;

/* From four nibbles side by side, and back. */
LWC_INLINE word spread(word row)
{
    row = (row | row << 8) & EVEN_BYTES;
    return (row | row << 4) & LOW_NIBBLES;
}

LWC_INLINE uint16_t gather(word row)
{
    row = (row | row >> 4) & EVEN_BYTES;
    return (uint16_t)(row | row >> 8);
}

LWC_INLINE word rotate_cells_left(word row, unsigned n)
{
    return (row << 4 | row) >> (4 - n) & LOW_NIBBLES;
}

/* Exchanges the odd bytes of *a with the even bytes of *b. */
LWC_INLINE void exchange_bytes(word *a, word *b)
{
    const word difference = (*a >> 8 ^ *b) & EVEN_BYTES;

    *b ^= difference;
    *a ^= difference << 8;
}

LWC_INLINE void to_planes(uint16_t planes[4], const word x[4])
{
    word even = x[0] | x[1] << 4, odd = x[2] | x[3] << 4;

    exchange_bytes(&even, &odd);
    planes[0] = (uint16_t)even, planes[2] = (uint16_t)(even >> 16);
    planes[1] = (uint16_t)odd, planes[3] = (uint16_t)(odd >> 16);
}

LWC_INLINE void to_rows(word x[4], const uint16_t planes[4])
{
    word upper = planes[0] | (word)planes[2] << 16, lower = planes[1] | (word)planes[3] << 16;

    exchange_bytes(&upper, &lower);
    x[0] = upper & LOW_NIBBLES, x[1] = upper >> 4 & LOW_NIBBLES;
    x[2] = lower & LOW_NIBBLES, x[3] = lower >> 4 & LOW_NIBBLES;
}

#endif
