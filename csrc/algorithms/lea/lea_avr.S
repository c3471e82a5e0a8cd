/*
 * LEA, with the rotations by 3 and 5 done by the multiplier.
 *
 * Five groups of four registers hold the state and a spare word. No word is ever copied: a result
 * is built in whichever group is free, and the macros' arguments follow it. After four rounds each
 * word is back in its group.
 *
 *   r6 to r25   the five groups     r26, r27   8 and 32
 *   r5          zero                Z          the round keys
 *   r4          the loop counter    r0, r1     a product, or a byte of the key
 */
#include "primitives/assembly/avr_rounds.inc"

#define COUNTER 4
#define ZERO 5
#define A 6
#define B 10
#define C 14
#define D 18
#define E 22
#define TIMES_8 26
#define TIMES_32 27

/* Where word j of the round key is. LEA-128's six are the stored words 0, 1, 2, 1, 3, 1. */
.macro find_key j
    .if key_bytes == 24
        .set key, offset + 4 * \j
    .elseif \j % 2
        .set key, offset + 4
    .elseif \j == 4
        .set key, offset + 12
    .else
        .set key, offset + 4 * \j
    .endif
.endm

/* Moves on by one round key. Z follows only when ldd would not reach. */
.macro step_keys direction
    .set offset, offset + \direction * key_bytes
    .if offset < 0 || offset + key_bytes > 64
        add_to_pointer ZL, (\direction*window)
        .set offset, offset - \direction * window
    .endif
.endm

/* LEA-128 needs only the first of a round's three. */
.macro load_odd_key to, j, first
    .if \first || key_bytes == 24
        find_key \j
        load_bytes \to, 4, Z, key
    .endif
.endm

.macro combine_byte lowest, others, to, from
    ldd 0, Z+key+byte
    eor 0, \from+byte
    .if byte == 0
        \lowest \to, 0
    .else
        \others \to, 0
    .endif
.endm

/* to += from ^ RK[j] */
.macro add_keyed to, from, j
    find_key \j
    for_bytes 0, 3, combine_byte add, adc, (\to+byte), \from
.endm

/* to -= from ^ RK[j], where byte i of `to` is in its register i + turn. */
.macro subtract_keyed to, from, j, turn=0
    find_key \j
    for_bytes 0, 3, combine_byte sub, sbc, (\to+(byte+\turn)%4), \from
.endm

/* to = from <<< (8 * bytes + log2 of the factor). A product is a byte's share of two bytes. */
.macro rotate_into to, from, bytes, factor
    mul \from+(4-\bytes)%4, \factor
    movw \to, 0
    mul \from+(6-\bytes)%4, \factor
    movw \to+2, 0
    mul \from+(5-\bytes)%4, \factor
    or \to+1, 0
    or \to+2, 1
    mul \from+(7-\bytes)%4, \factor
    or \to+3, 0
    or \to, 1
.endm

/* Leaves the state in x1, spare, x2, x0. */
.macro encrypt_round x0, x1, x2, x3, spare
    load_odd_key \spare, 5, 1
    each_byte eor, \x3, \spare
    add_keyed \x3, \x2, 4
    load_odd_key \spare, 3, 0
    each_byte eor, \x2, \spare
    add_keyed \x2, \x1, 2
    load_odd_key \spare, 1, 0
    each_byte eor, \spare, \x1

    /* This sum is built one register up, which rotates it by 8 of its 9 bits. */
    find_key 0
    for_bytes 0, 3, ldd \x1+(byte+1)%4, Z+key+byte
    for_bytes 0, 3, eor \x1+(byte+1)%4, \x0+byte
    add \x1+1, \spare
    for_bytes 1, 3, adc \x1+(byte+1)%4, \spare+byte
    rotate_word_left \x1, 4, ZERO

    rotate_into \spare, \x2, 3, TIMES_8     /* right by 5 */
    rotate_into \x2, \x3, 3, TIMES_32       /* right by 3 */
.endm

/* Leaves the state in x3, x0, x2, spare. */
.macro decrypt_round x0, x1, x2, x3, spare
    rotate_into \spare, \x2, 0, TIMES_8
    rotate_into \x2, \x1, 0, TIMES_32
    rotate_right \x0, (\x0+1), (\x0+2), (\x0+3)
    subtract_keyed \x0, \x3, 0, 1

    /* The difference is one register up: 8 of the 9 bits are still to rotate. */
    load_odd_key \x1, 1, 1
    mov 0, \x0
    for_bytes 0, 2, mov \x0+byte, \x0+byte+1
    mov \x0+3, 0
    each_byte eor, \x0, \x1

    subtract_keyed \x2, \x0, 2
    load_odd_key \x1, 3, 0
    each_byte eor, \x2, \x1
    subtract_keyed \spare, \x2, 4
    load_odd_key \x1, 5, 0
    each_byte eor, \spare, \x1
.endm

.macro encrypt_four_rounds
    encrypt_round A, B, C, D, E
    step_keys 1
    encrypt_round B, E, C, A, D
    step_keys 1
    encrypt_round E, D, C, B, A
    step_keys 1
    encrypt_round D, A, C, E, B
    step_keys 1
.endm

.macro decrypt_four_rounds
    decrypt_round A, B, C, D, E
    step_keys -1
    decrypt_round D, A, C, E, B
    step_keys -1
    decrypt_round E, D, C, B, A
    step_keys -1
    decrypt_round B, E, C, A, D
    step_keys -1
.endm

.macro crypt name, four_rounds, rounds, per_pass, backwards
function \name
    .set looped, (\rounds > \per_pass) & 1
    push_range (ZERO-looped), 17
    push_range 22, 23
    movw ZL, 20
    load_bytes A, 16, Z
    movw ZL, 24
    .set offset, \backwards * (window - key_bytes)
    .if \backwards
        add_to_pointer ZL, (\rounds*key_bytes-window)
    .endif
    .if looped
        ldi E, \rounds / \per_pass
        mov COUNTER, E
    .endif
    clr ZERO
    ldi TIMES_8, 8
    ldi TIMES_32, 32

1:  .rept \per_pass / 4
        \four_rounds
    .endr
    .if looped
        count_down COUNTER, 1b
    .endif

    pop_range ZL, ZH
    store_bytes A, 16, Z
    pop_range (ZERO-looped), 17
    clr 1
    ret
end_function \name
.endm

/* Encryption's loop has `per_pass` rounds, and decryption's always four. */
.macro variant key_bits, rounds, stored_bytes, per_pass
    .set key_bytes, \stored_bytes
    .set window, 64 / key_bytes * key_bytes
    crypt lwc_lea_\key_bits\()_avr_encrypt, encrypt_four_rounds, \rounds, \per_pass, 0
    crypt lwc_lea_\key_bits\()_avr_decrypt, decrypt_four_rounds, \rounds, 4, 1
.endm

variant 128, 24, 16, 24
variant 192, 28, 24, 4
variant 256, 32, 24, 4
