/*
 * TWINE, with two branches to a byte as in twine.c.
 *
 * The shuffle moves no whole byte: the symbols e0 to e3 and o0 to o3 follow the even and the odd
 * bytes through the registers. They are back in place after four rounds, a pass of the loop.
 *
 *   r18 to r25   the state                           X    the round keys
 *   r1           the loop counter, which ends at 0   ZH   the page of the S-box
 *   r0           an S-box's output                   ZL   its input, or a temporary
 */
#include "primitives/assembly/avr_rounds.inc"

#define ROUNDS 36
#define PER_PASS 4
#define COUNTER 1

/* The arguments may be the old names, so all are read before any is set. */
.macro rename new_e0, new_e1, new_e2, new_e3, new_o0, new_o1, new_o2, new_o3
    .set next_e0, \new_e0
    .set next_e1, \new_e1
    .set next_e2, \new_e2
    .set next_e3, \new_e3
    .set next_o0, \new_o0
    .set next_o1, \new_o1
    .set next_o2, \new_o2
    .set next_o3, \new_o3
    .irp name, e0, e1, e2, e3, o0, o1, o2, o3
        .set \name, next_\name
    .endr
.endm

/* Gathers the high nibbles of two bytes in the first, and the low in the second. */
.macro regroup highs, lows
    swapmove \lows, \highs, 4, 0x0f, ZL
.endm

.macro branch even, odd, key
    ld ZL, \key
    eor ZL, \even
    lpm 0, Z
    eor \odd, 0
.endm

.macro feistel
    branch e0, o0, X+
    branch e1, o1, X+
    branch e2, o2, X+
    branch e3, o3, X+
.endm

.macro feistel_backwards
    branch e3, o3, -X
    branch e2, o2, -X
    branch e1, o1, -X
    branch e0, o0, -X
.endm

.macro shuffle
    regroup o0, o3
    regroup o1, o2
    rename o0, o2, o1, o3, e1, e3, e0, e2
.endm

.macro unshuffle
    regroup e0, e3
    regroup e2, e1
    rename o2, o0, o3, o1, e0, e2, e1, e3
.endm

.macro regroup_block
    regroup e0, o0
    regroup e1, o1
    regroup e2, o2
    regroup e3, o3
.endm

/* The first four rounds have only three shuffles, and stand before the loop. */
.macro crypt name, round, permutation, key_offset
function \name
    push_range 22, 23
    movw XL, 24
    movw ZL, 20
    .if \key_offset
        add_to_pointer XL, \key_offset
    .endif
    load_bytes 18, 8, Z
    rename 18, 19, 20, 21, 22, 23, 24, 25
    regroup_block
    ldi ZH, ROUNDS / PER_PASS - 1
    mov COUNTER, ZH
    ldi ZH, hi8(lwc_twine_avr_table_sbox)

    \round
    .rept PER_PASS - 1
        \permutation
        \round
    .endr
1:  .rept PER_PASS
        \permutation
        \round
    .endr
    count_down COUNTER, 1b

    regroup_block
    pop_range ZL, ZH
    .irp from, e0, e1, e2, e3, o0, o1, o2, o3
        st Z+, \from
    .endr
    ret
end_function \name
.endm

.macro variant name
    crypt \name\()_encrypt, feistel, shuffle, 0
    crypt \name\()_decrypt, feistel_backwards, unshuffle, (4*ROUNDS)
.endm

variant lwc_twine_80_avr_table
variant lwc_twine_128_avr_table
