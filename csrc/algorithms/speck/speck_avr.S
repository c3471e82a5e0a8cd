/*
 * Speck on words of `size` bytes, which each variant sets.
 *
 * Rotating x by a byte moves nothing: `phase` counts how far its bytes have turned in their
 * registers. They are back in place after `size` rounds, so that many make a pass of the loop.
 *
 *   up to r25   y, then x          X   the round keys
 *   below them  the loop counter   Z   the output
 *   r0          a byte of the key, or the bits that wrap around
 */
#include "primitives/assembly/avr_rounds.inc"

#define WORD_Y (26-2*size)
#define WORD_X (26-size)
#define BYTE_X(i) (WORD_X+((i)+phase)%size)
#define COUNTER (WORD_Y-1)

.macro add_key_byte to, address
    ld 0, \address
    eor \to, 0
.endm

.macro encrypt_round
    .set phase, phase + 1
    .if size == 2                       /* alpha is 7 */
        rotate_word_left WORD_X, 2
    .endif
    add BYTE_X(0), WORD_Y
    for_bytes 1, (size-1), adc BYTE_X(byte), WORD_Y+byte
    for_bytes 0, (size-1), add_key_byte BYTE_X(byte), X+
    .rept beta
        rotate_word_left WORD_Y, size
    .endr
    for_bytes 0, (size-1), eor WORD_Y+byte, BYTE_X(byte)
.endm

.macro rotate_word_right word, distance
    mov 0, \word
    .rept \distance
        lsr 0
        for_bytes 1, size, ror \word+size-byte
    .endr
.endm

.macro decrypt_round
    for_bytes 0, (size-1), eor WORD_Y+byte, BYTE_X(byte)
    rotate_word_right WORD_Y, beta
    for_bytes 1, size, add_key_byte BYTE_X(size-byte), -X
    sub BYTE_X(0), WORD_Y
    for_bytes 1, (size-1), sbc BYTE_X(byte), WORD_Y+byte
    .if size == 2
        rotate_word_right WORD_X, 1
    .endif
    .set phase, phase + size - 1
.endm

/* 32-bit words leave no free register for a counter, and are unrolled. */
.macro crypt name, round, rounds, key_offset
function \name
    .if size == 4
        .set passes, 0
    .else
        .set passes, \rounds / size
        save_from COUNTER
    .endif
    movw XL, 24
    movw ZL, 20
    movw 0, 22
    .if \key_offset
        add_to_pointer XL, \key_offset
    .endif
    .if passes
        ldi 25, passes
        mov COUNTER, 25
    .endif
    load_bytes WORD_Y, (2*size), Z
    movw ZL, 0
    clr 1

    .set phase, 0
    .rept \rounds - passes * size
        \round
    .endr
    .if passes
1:      .rept size
            \round
        .endr
        count_down COUNTER, 1b
    .endif

    store_bytes WORD_Y, size, Z
    for_bytes 0, (size-1), std Z+size+byte, BYTE_X(byte)
    .if passes
        restore_from COUNTER
    .endif
    ret
end_function \name
.endm

/*
 * Encryption on 32-bit words saves a cycle a round with the multiplier. A byte of y times 8 is its
 * share of two bytes of y <<< 3, and the products are added to a copy of x. The bytes of y then
 * turn with those of x, and its upper pair of registers alternates with a spare one.
 *
 *   r18 to r21  x      r22 to r27  y and the spare pair
 *   r16         8      Z           the round keys
 */
#define TURNED(i) (((i)+phase)%4)
#define PAIRED_X(i) (18+TURNED(i))
#define PAIRED_Y(place) (22+(place)+(place)/2*(upper-24))
#define EIGHT 16

.macro add_product low, high
    eor \low, 0
    eor \high, 1
.endm

.macro multiplying_round
    add PAIRED_X(1), PAIRED_Y(TURNED(0))
    for_bytes 1, 3, adc PAIRED_X(byte+1), PAIRED_Y(TURNED(byte))
    .set phase, phase + 1
    for_bytes 0, 3, add_key_byte PAIRED_X(byte), Z+

    .set spare, 24 + 26 - upper
    mul 23, EIGHT
    movw spare, 20
    add_product spare, spare+1
    mul 22, EIGHT
    movw 22, 18
    add_product 23, spare
    mul upper, EIGHT
    add_product spare+1, 22
    mul upper+1, EIGHT
    add_product 22, 23
    .set upper, spare
.endm

.macro multiplying_encrypt name, rounds
function \name
    push EIGHT
    push_range 22, 23
    ldi EIGHT, 8
    movw ZL, 24
    movw XL, 20
    for_bytes 0, 3, ld 22+byte, X+
    for_bytes 0, 3, ld 18+byte, X+

    .set phase, 0
    .set upper, 24
    .rept \rounds
        multiplying_round
    .endr

    pop_range ZL, ZH
    for_bytes 0, 3, st Z+, PAIRED_Y(TURNED(byte))
    for_bytes 0, 3, st Z+, PAIRED_X(byte)
    pop EIGHT
    clr 1
    ret
end_function \name
.endm

.macro variant block_bits, key_bits, rounds
    .set size, \block_bits / 16
    .if size == 2
        .set beta, 2
    .else
        .set beta, 3
    .endif
    .if size == 4
        multiplying_encrypt lwc_speck_\block_bits\()_\key_bits\()_avr_encrypt, \rounds
    .else
        crypt lwc_speck_\block_bits\()_\key_bits\()_avr_encrypt, encrypt_round, \rounds, 0
    .endif
    crypt lwc_speck_\block_bits\()_\key_bits\()_avr_decrypt, decrypt_round, \rounds, (\rounds*size)
.endm

variant 32, 64, 22
variant 48, 72, 22
variant 48, 96, 23
variant 64, 96, 26
variant 64, 128, 27
variant 96, 96, 28
variant 96, 144, 29
variant 128, 128, 32
variant 128, 192, 33
variant 128, 256, 34
