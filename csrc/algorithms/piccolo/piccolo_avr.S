/*
 * Piccolo, on the planes of piccolo.c, as a plain Feistel network.
 *
 * RP exchanges the high bytes of one pair of words and the low bytes of the other. So in two rounds
 * a pair has its words exchanged whole, and F does not mind their order. The pairs therefore stay
 * as they are, and only F's output is crossed: in its low bytes and its high ones by turns.
 * The words are in reverse order in rounds 2 and 3 of every four, and so are those of the subkeys.
 *
 *   r18 to r21   (X0, X2)      r9 to r16   F's planes, before and after each step
 *   r22 to r25   (X1, X3)      r17         the loop counter
 *   r26          a temporary   r27         4
 *   Z            the subkeys
 */
#include "primitives/assembly/avr_rounds.inc"

#define MIXED 9
#define F 13
#define COUNTER 17
#define EVEN 18
#define ODD 22
#define TEMP 26
#define TIMES_4 27

#define HIGH_BYTE 0x50
#define LOW_BYTE 0x05

/* to = plus ^ (a | b) */
.macro or_step to, plus, a, b
    mov \to, \a
    or \to, \b
    eor \to, \plus
.endm

.macro substitute from
    or_step F+3, \from, \from+3, \from+2
    com F+3
    or_step F+2, \from+3, \from+2, \from+1
    com F+2
    or_step F+1, \from+2, \from+1, F+3
    or_step F, \from+1, F+3, F+2
    com F
.endm

/* MIXED gets the sum of the other three nibbles, and F each nibble plus its successor. */
.macro sum_neighbours
    mul F+byte, TIMES_4
    or 0, 1
    eor F+byte, 0
    mov MIXED+byte, F+byte
    swap MIXED+byte
    eor MIXED+byte, 0
.endm

.macro diffuse
    for_bytes 0, 3, sum_neighbours
    eor MIXED, F+3
    eor MIXED+1, F+3
    each_byte eor, MIXED+1, F, 3
.endm

.macro add_key_byte planes
    .if backwards
        ld 0, -Z
        eor \planes+3-byte, 0
    .else
        ld 0, Z+
        eor \planes+byte, 0
    .endif
.endm

.macro cross planes, mask
    for_bytes 0, 3, swapmove (\planes+byte), (\planes+byte), 1, \mask, TEMP
.endm

.macro round from, to, crossed
    substitute \from
    diffuse
    substitute MIXED
    for_bytes 0, 3, add_key_byte F
    cross F, \crossed
    each_byte eor, \to, F
.endm

/* One of the three steps between a pair of words and its planes. */
.macro slicing_step distance, mask
    .irp planes, EVEN, ODD
        .if \distance == 1
            swapmove \planes+2, \planes+3, 1, \mask, TEMP
            swapmove \planes, \planes+1, 1, \mask, TEMP
        .else
            swapmove \planes+1, \planes+3, \distance, \mask, TEMP
            swapmove \planes, \planes+2, \distance, \mask, TEMP
        .endif
    .endr
.endm

/* Loads or stores the four words. `reversed` exchanges the two of each pair. */
.macro each_word transfer, reversed
    \transfer (EVEN+3), (EVEN+1), (4*\reversed)
    \transfer (ODD+3), (ODD+1), (2+4*\reversed)
    \transfer (EVEN+2), EVEN, (4-4*\reversed)
    \transfer (ODD+2), ODD, (6-4*\reversed)
.endm

.macro load_word high, low, offset
    ldd \high, Z+\offset
    ldd \low, Z+\offset+1
.endm

.macro store_word high, low, offset
    std Z+\offset, \high
    std Z+\offset+1, \low
.endm

/* The number of rounds is odd, so they are crossed alike from either end. */
.macro crypt name, rounds, decrypts
function \name
    .set backwards, \decrypts
    .set ends_reversed, (\rounds - 1) / 2 % 2
    push_range MIXED, 17
    push_range 22, 23
    movw XL, 24
    movw ZL, 20
    each_word load_word, (ends_reversed*backwards)
    movw ZL, XL
    .if backwards
        add_to_pointer ZL, (4*(\rounds+2))
    .endif
    slicing_step 4, 0x0f
    slicing_step 2, 0x33
    slicing_step 1, 0x55
    for_bytes 0, 3, add_key_byte EVEN
    cross ODD, LOW_BYTE
    ldi TIMES_4, 4
    ldi COUNTER, (\rounds + 1) / 2
    rjmp 2f

1:  round ODD, EVEN, HIGH_BYTE
2:  round EVEN, ODD, LOW_BYTE
    count_down COUNTER, 1b

    cross ODD, LOW_BYTE
    for_bytes 0, 3, add_key_byte EVEN
    slicing_step 1, 0x55
    slicing_step 2, 0x33
    slicing_step 4, 0x0f
    pop_range ZL, ZH
    each_word store_word, (ends_reversed*(1-backwards))
    pop_range MIXED, 17
    clr 1
    ret
end_function \name
.endm

crypt lwc_piccolo_80_avr_encrypt, 25, 0
crypt lwc_piccolo_80_avr_decrypt, 25, 1
crypt lwc_piccolo_128_avr_encrypt, 31, 0
crypt lwc_piccolo_128_avr_decrypt, 31, 1
