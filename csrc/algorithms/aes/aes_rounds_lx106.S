/*
 * AES on the T-tables. A word is a column, with row 0 in its low byte. A round takes 85 cycles.
 *
 *   a6 to a9    the state           a2  the round key           a3  the output
 *   a11 to a14  the next state      a5  the last round key      a4  the input, then a table
 *   a10         a temporary         SAR rotates left by a byte
 */
#include "primitives/assembly/lx106.inc"

#define KEY a2
#define OUT a3
#define IN a4
#define TABLE a4
#define ROUNDS a5
#define LAST_KEY a5
#define T a10
#define STATE a6, a7, a8, a9
#define NEXT a11, a12, a13, a14

/* The entry of a table of `bytes` each, for one row of a column. */
.macro look_up to, column, row, bytes
    extui \to, \column, 8 * \row, 8
    .if \bytes == 4
        addx4 \to, \to, TABLE
        l32i \to, \to, 0
    .else
        add \to, \to, TABLE
        l8ui \to, \to, 0
    .endif
.endm

/* Each rotation fills the cycle that a load leaves. */
.macro add_row sum, column, row, bytes
    look_up T, \column, \row, \bytes
    src \sum, \sum, \sum
    xor \sum, \sum, T
.endm

/* One new column, from row 0 of a, 1 of b, 2 of c and 3 of d. */
.macro column to, a, b, c, d, bytes
    look_up \to, \d, 3, \bytes
    add_row \to, \c, 2, \bytes
    add_row \to, \b, 1, \bytes
    add_row \to, \a, 0, \bytes
.endm

.macro add_round_key s0, s1, s2, s3, n0, n1, n2, n3
    l32i \s0, KEY, 0
    l32i \s1, KEY, 4
    l32i \s2, KEY, 8
    l32i \s3, KEY, 12
    xor \s0, \s0, \n0
    xor \s1, \s1, \n1
    xor \s2, \s2, \n2
    xor \s3, \s3, \n3
.endm

/* With the S-box for a table it has no MixColumns. `step` is 1, or -1 for the inverse. */
.macro round step, bytes, s0, s1, s2, s3, n0, n1, n2, n3
    .if \step > 0
        column \n0, \s0, \s1, \s2, \s3, \bytes
        column \n1, \s1, \s2, \s3, \s0, \bytes
        column \n2, \s2, \s3, \s0, \s1, \bytes
        column \n3, \s3, \s0, \s1, \s2, \bytes
    .else
        column \n0, \s0, \s3, \s2, \s1, \bytes
        column \n1, \s1, \s0, \s3, \s2, \bytes
        column \n2, \s2, \s1, \s0, \s3, \bytes
        column \n3, \s3, \s2, \s1, \s0, \bytes
    .endif
    add_round_key STATE, NEXT
    addi KEY, KEY, 16 * \step
.endm

.macro load_aligned word, offset
    l32i \word, IN, \offset
.endm

.macro load_unaligned word, offset
    l8ui \word, IN, \offset + 3
    .irp i, 2, 1, 0
        l8ui T, IN, \offset + \i
        slli \word, \word, 8
        or \word, \word, T
    .endr
.endm

.macro store_aligned word, offset
    s32i \word, OUT, \offset
.endm

.macro store_unaligned word, offset
    s8i \word, OUT, \offset
    .irp i, 1, 2, 3
        srli \word, \word, 8
        s8i \word, OUT, \offset + \i
    .endr
.endm

.macro each_column action, c0, c1, c2, c3
    \action \c0, 0
    \action \c1, 4
    \action \c2, 8
    \action \c3, 12
.endm

/* (schedule, out, in, rounds) */
.macro cipher name, step, t_table, sbox
function \name
    addi a1, a1, -16
    s32i a12, a1, 0
    s32i a13, a1, 4
    s32i a14, a1, 8
    slli ROUNDS, ROUNDS, 4
    .if \step > 0
        add LAST_KEY, KEY, ROUNDS
    .else
        add KEY, KEY, ROUNDS
        sub LAST_KEY, KEY, ROUNDS
    .endif
    extui T, IN, 0, 2
    bnez T, 4f
    each_column load_aligned, NEXT
1:  movi TABLE, \t_table
    ssai 24
    add_round_key STATE, NEXT
    addi KEY, KEY, 16 * \step
2:  round \step, 4, STATE, NEXT
    sub T, KEY, LAST_KEY /* the round is too long for the reach of bne */
    bnez T, 2b
    movi TABLE, \sbox
    round \step, 1, STATE, NEXT
    extui T, OUT, 0, 2
    bnez T, 5f
    each_column store_aligned, STATE
3:  l32i a12, a1, 0
    l32i a13, a1, 4
    l32i a14, a1, 8
    addi a1, a1, 16
    ret
4:  each_column load_unaligned, NEXT
    j 1b
5:  each_column store_unaligned, STATE
    j 3b
end_function \name
.endm

cipher lwc_aes_lx106_encrypt, 1, lwc_aes_t_table, lwc_aes_sbox
cipher lwc_aes_lx106_decrypt, -1, lwc_aes_inverse_t_table, lwc_aes_inverse_sbox
