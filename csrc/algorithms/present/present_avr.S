/*
 * PRESENT, bitsliced on four words as in present.c, two rounds to a pass of the loop.
 *
 * Each round key is loaded into a second bank of registers, and the state is added to it. That puts
 * the S-box's outputs in order, and does the half of the nibbles' transposition that moves bytes.
 *
 *   r10 to r17   bank P      r26, r27   a temporary word      Z    the round keys
 *   r18 to r25   bank Q      r1         the loop counter, which ends at 0
 */
#include "primitives/assembly/avr_rounds.inc"

#define P0 10
#define P1 12
#define P2 14
#define P3 16
#define Q0 18
#define Q1 20
#define Q2 22
#define Q3 24
#define TEMP 26
#define COUNTER 1
#define ROUND_KEYS 32

/* A state's bytes, lowest first: as they lie, and with those of words two apart exchanged. */
#define STRAIGHT(w0, w1, w2, w3) w0, w0+1, w1, w1+1, w2, w2+1, w3, w3+1
#define CROSSED(w0, w1, w2, w3) w0, w2, w1, w3, w0+1, w2+1, w1+1, w3+1

/* The circuit of present_sbox.h. Words 0 to 3 go in as d, c, b, a, and come out as a, c, d, b. */
.macro sbox d, c, b, a
    eor16 \c, \b
    add_gate16 \a, \b, and, \c, TEMP
    add_gate16 \b, \c, and, \a, TEMP
    eor16 \a, \d
    eor16 \c, \a
    add_gate16 \c, \b, or, \d, TEMP
    eor16 \b, \d
    eor16 \d, \a
    add_gate16 \d, \b, and, \c, TEMP
    eor16 \b, \c
    com16 \b
    com16 \d
.endm

/* They go in as a, c, d, b, and come out as d, c, b, a. */
.macro inverse_sbox a, c, d, b
    com16 \d
    com16 \b
    eor16 \b, \c
    add_gate16 \d, \b, and, \c, TEMP
    eor16 \d, \a
    eor16 \b, \d
    add_gate16 \c, \b, or, \d, TEMP
    eor16 \c, \a
    eor16 \a, \d
    add_gate16 \b, \c, and, \a, TEMP
    add_gate16 \a, \b, and, \c, TEMP
    eor16 \c, \b
.endm

/* The half of the nibbles' transposition that CROSSED leaves to do. */
.macro exchange_nibbles w0, w1, w2, w3
    swapmove16 \w0, \w1, 4, 0x0f, TEMP
    swapmove16 \w2, \w3, 4, 0x0f, TEMP
.endm

/* Each of these takes lists of eight bytes. */
.macro load_next_key bytes:vararg
    .irp to, \bytes
        ld \to, Z+
    .endr
.endm

.macro load_previous_key b0, b1, b2, b3, b4, b5, b6, b7
    .irp to, \b7, \b6, \b5, \b4, \b3, \b2, \b1, \b0
        ld \to, -Z
    .endr
.endm

.macro add_to_bank bank, bytes:vararg
    .set byte, 0
    .irp from, \bytes
        eor \bank+byte, \from
        .set byte, byte + 1
    .endr
.endm

.macro load_block bytes:vararg
    .set byte, 7
    .irp to, \bytes
        ldd \to, Z+byte
        .set byte, byte - 1
    .endr
.endm

.macro store_block bytes:vararg
    .set byte, 7
    .irp from, \bytes
        std Z+byte, \from
        .set byte, byte - 1
    .endr
.endm

.macro enter bytes:vararg
    push_range P0, 17
    push_range 22, 23
    ldi TEMP, ROUND_KEYS / 2
    mov COUNTER, TEMP
    movw ZL, 20
    load_block \bytes
    movw ZL, 24
.endm

.macro leave bytes:vararg
    pop_range ZL, ZH
    store_block \bytes
    pop_range P0, 17
    ret
.endm

.macro variant name
function \name\()_encrypt
    enter STRAIGHT(P3, P1, P0, P2)
1:  load_next_key STRAIGHT(Q0, Q1, Q2, Q3)
    add_to_bank Q0, STRAIGHT(P3, P1, P0, P2)
    transpose_bits Q0, Q1, Q2, Q3, TEMP
    sbox Q0, Q1, Q2, Q3
    exchange_nibbles Q3, Q1, Q0, Q2
    load_next_key STRAIGHT(P0, P1, P2, P3)
    add_to_bank P0, CROSSED(Q3, Q1, Q0, Q2)
    dec COUNTER
    breq 2f
    sbox P0, P1, P2, P3
    rjmp 1b
2:  transpose_bits P0, P1, P2, P3, TEMP
    exchange_nibbles P0, P1, P2, P3
    leave CROSSED(P0, P1, P2, P3)
end_function \name\()_encrypt

function \name\()_decrypt
    enter CROSSED(P2, P1, P3, P0)
    add_to_pointer ZL, (8*ROUND_KEYS)
    exchange_nibbles P2, P1, P3, P0
    transpose_bits P2, P1, P3, P0, TEMP
1:  load_previous_key CROSSED(Q0, Q1, Q2, Q3)
    add_to_bank Q0, CROSSED(P2, P1, P3, P0)
    exchange_nibbles Q0, Q1, Q2, Q3
    inverse_sbox Q0, Q1, Q2, Q3
    transpose_bits Q2, Q1, Q3, Q0, TEMP
    load_previous_key STRAIGHT(P0, P1, P2, P3)
    add_to_bank P0, STRAIGHT(Q2, Q1, Q3, Q0)
    dec COUNTER
    breq 2f
    inverse_sbox P0, P1, P2, P3
    rjmp 1b
2:  leave STRAIGHT(P0, P1, P2, P3)
end_function \name\()_decrypt
.endm

variant lwc_present_80_avr
variant lwc_present_128_avr
