/*
 * ChaCha's rounds for the AVR. The matrix is at Z, and a quarter round loads and stores its words.
 *
 * Word 0 stays in registers. So does the word of row c that the last quarter of a round shares
 * with the first of the next. A rotation by whole bytes moves nothing: a word's `turn` is the
 * number of bytes by which it is to be read as rotated left.
 */
#include "primitives/assembly/avr.inc"

#define WORD0 2 /* each word is four registers */
#define A 6
#define B 10
#define C 14
#define D 18
#define NEW_B 24  /* b, once it has been rotated by 12 */
#define ROUNDS 22
#define SIXTEEN 23

#define BYTE(word, turn, i) (word+(i+4-turn)%4)

.macro add_word to, from, turn=0
    add \to, BYTE(\from, \turn, 0)
    .irp i, 1, 2, 3
        adc \to + \i, BYTE(\from, \turn, \i)
    .endr
.endm

.macro xor_word to, turn, from
    .irp i, 0, 1, 2, 3
        eor BYTE(\to, \turn, \i), \from + \i
    .endr
.endm

.macro load_word word, index
    load_bytes \word, 4, Z, (4*\index)
.endm

.macro store_word word, index, turn=0
    .irp i, 0, 1, 2, 3
        std Z + 4 * \index + \i, BYTE(\word, \turn, \i)
    .endr
.endm

/* A byte times 16 is its two nibbles, each in its new place. */
.macro rotate_left_4 to, from
    .irp i, 0, 2
        mul \from + \i, SIXTEEN
        movw \to + \i, r0
    .endr
    .irp i, 1, 3
        mul \from + \i, SIXTEEN
        or \to + \i, r0
        or \to + (\i + 1) % 4, r1
    .endr
.endm

/* On a and c in registers, and on the words of the matrix with the indices b and d. */
.macro mix a, b, d
    load_word B, \b
    load_word D, \d

    /* a += b; d ^= a; d <<<= 16 */
    add_word \a, B
    xor_word D, 0, \a

    /* c += d; b ^= c; b <<<= 12 */
    add_word C, D, 2
    xor_word B, 0, C
    rotate_left_4 NEW_B, B

    /* a += b; d ^= a; d <<<= 8 */
    add_word \a, NEW_B, 1
    xor_word D, 2, \a

    /* c += d; b ^= c; b <<<= 7 */
    add_word C, D, 3
    xor_word NEW_B, 1, C
    rotate_right (NEW_B+3), NEW_B, (NEW_B+1), (NEW_B+2)

    store_word NEW_B, \b, 2
    store_word D, \d, 3
.endm

.macro quarter_round a, b, c, d, position=middle
    .ifnc \position, first
        load_word C, \c
    .endif
    .if \a == 0
        mix WORD0, \b, \d
    .else
        load_word A, \a
        mix A, \b, \d
        store_word A, \a
    .endif
    .ifnc \position, last
        store_word C, \c
    .endif
.endm

function lwc_chacha_rounds_avr
    push_range 2, 17
    movw ZL, r24
    ldi SIXTEEN, 16
    load_word WORD0, 0
    load_word C, 8

1:  quarter_round 0, 4, 8, 12, first
    quarter_round 1, 5, 9, 13
    quarter_round 2, 6, 10, 14
    quarter_round 3, 7, 11, 15, last

    quarter_round 1, 6, 11, 12, first
    quarter_round 0, 5, 10, 15
    quarter_round 3, 4, 9, 14
    quarter_round 2, 7, 8, 13, last
    subi ROUNDS, 2
    breq 2f
    rjmp 1b

2:  store_word WORD0, 0
    store_word C, 8
    clr r1
    pop_range 2, 17
    ret
end_function lwc_chacha_rounds_avr
