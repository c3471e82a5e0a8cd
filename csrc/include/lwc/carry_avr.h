/* The AVR's part of carry.h. r0 is scratch, and r1 holds zero. */
#ifndef LWC_CARRY_AVR_H
#define LWC_CARRY_AVR_H

/* clang 14 may leave a product in r0 for later, unless it is told that r0 changes. */
#define LWC_FLAGS "cc", "r0"
#define LWC_MOST_STEPS(words) 4

#define LWC_ROL(i) "rol %A" #i "\n rol %B" #i "\n"
#define LWC_ROR(i) "ror %B" #i "\n ror %A" #i "\n"
#define LWC_LEFT(higher) "lsl %A0\n rol %B0\n" higher "adc %A0, r1"
#define LWC_RIGHT(higher) "mov r0, %A0\n lsr r0\n" higher LWC_ROR(0)

LWC_INLINE uint64_t lwc_carry_step(uint64_t value, unsigned words, bool left)
{
    lwc_words x = {value};

    if (left)
        LWC_ON_WORDS(x, words, LWC_LEFT(""), LWC_LEFT(LWC_ROL(1)), LWC_LEFT(LWC_ROL(1) LWC_ROL(2)),
                     LWC_LEFT(LWC_ROL(1) LWC_ROL(2) LWC_ROL(3)));
    else
        LWC_ON_WORDS(x, words, LWC_RIGHT(""), LWC_RIGHT(LWC_ROR(1)),
                     LWC_RIGHT(LWC_ROR(2) LWC_ROR(1)), LWC_RIGHT(LWC_ROR(3) LWC_ROR(2) LWC_ROR(1)));
    return x.whole;
}

LWC_INLINE uint32_t lwc_carry_step24(uint32_t value, bool left)
{
    lwc_words x = {value};

    if (left)
        __asm__(LWC_LEFT("rol %A1\n") : "+r"(x.word[0]), "+r"(x.word[1]) : : LWC_FLAGS);
    else
        __asm__(LWC_RIGHT("ror %A1\n") : "+r"(x.word[0]), "+r"(x.word[1]) : : LWC_FLAGS);
    return (uint32_t)x.whole;
}

#define LWC_UP(i, below) "mov %B" #i ", %A" #i "\n mov %A" #i ", %B" #below "\n"
#define LWC_AROUND(top, higher) "mov r0, %B" #top "\n" higher "mov %B0, %A0\n mov %A0, r0"

LWC_INLINE uint64_t lwc_carry_byte(uint64_t value, unsigned words)
{
    lwc_words x = {value};

    LWC_ON_WORDS(x, words, LWC_AROUND(0, ""), LWC_AROUND(1, LWC_UP(1, 0)),
                 LWC_AROUND(2, LWC_UP(2, 1) LWC_UP(1, 0)),
                 LWC_AROUND(3, LWC_UP(3, 2) LWC_UP(2, 1) LWC_UP(1, 0)));
    return x.whole;
}

LWC_INLINE uint8_t lwc_carry_step8(uint8_t x, bool left)
{
    if (left)
        __asm__("lsl %0\n adc %0, r1" : "+r"(x) : : LWC_FLAGS);
    else
        __asm__("bst %0, 0\n lsr %0\n bld %0, 7" : "+r"(x) : : LWC_FLAGS);
    return x;
}

/* To the nearest nibble, then single bits. */
LWC_INLINE uint8_t lwc_carry_rotl8(uint8_t x, unsigned n)
{
    if (n >= 3 && n <= 6)
        __asm__("swap %0" : "+r"(x));
    if (n % 4 != 0)
        x = lwc_carry_step8(x, n % 4 != 3);
    return n % 4 == 2 ? lwc_carry_step8(x, true) : x;
}

#endif
