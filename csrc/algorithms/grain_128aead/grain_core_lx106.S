/*
 * Grain-128AEAD's registers and authenticator for the LX106.
 *
 * A tap is one funnel shift. The assembler keeps track of SAR, and taps with the same distance are
 * neighbours where they can be. One shift register is loaded at a time, so nothing is saved.
 */
#include "primitives/assembly/lx106.inc"

/* Offsets in the state. */
#define LFSR 0
#define NFSR 16
#define AUTHENTICATOR 32

#define STATE a2
#define OUTPUT a3
#define FEEDBACK a4
#define B12 a4 /* once the NFSR's feedback is stored */
#define B95 a5
#define TERM a6
#define FACTOR a7
/* a8 to a11 hold the words of the NFSR, and then those of the LFSR. */

.macro load_words offset
    l32i a8, STATE, \offset
    l32i a9, STATE, \offset + 4
    l32i a10, STATE, \offset + 8
    l32i a11, STATE, \offset + 12
.endm

.macro shift_in offset
    s32i a9, STATE, \offset
    s32i a10, STATE, \offset + 4
    s32i a11, STATE, \offset + 8
    s32i FEEDBACK, STATE, \offset + 12
.endm

/* The values that a bit takes in the next 32 clocks. It must not be the first of a word. */
.macro tap to, bit
    .if .Ldistance != \bit % 32
        .set .Ldistance, \bit % 32
        ssai .Ldistance
    .endif
    .if \bit < 32
        src \to, a9, a8
    .elseif \bit < 64
        src \to, a10, a9
    .else
        src \to, a11, a10
    .endif
.endm

/* Applies `and` or `xor` to a register and each of the taps. */
.macro with instruction, to, bits:vararg
    .irp bit, \bits
        tap FACTOR, \bit
        \instruction \to, \to, FACTOR
    .endr
.endm

.macro add_product to, first, others:vararg
    tap TERM, \first
    with and, TERM, \others
    xor \to, \to, TERM
.endm

function lwc_grain_lx106_clock
    .set .Ldistance, 0
    l32i FEEDBACK, STATE, LFSR
    load_words NFSR

    /* The NFSR's feedback, and between its terms the NFSR's linear part of the pre-output. */
    xor FEEDBACK, FEEDBACK, a8
    xor FEEDBACK, FEEDBACK, a11
    add_product FEEDBACK, 11, 13
    tap OUTPUT, 45
    xor OUTPUT, OUTPUT, a10
    with xor, OUTPUT, 2, 15, 73, 36
    add_product FEEDBACK, 68, 84
    add_product FEEDBACK, 3, 67
    add_product FEEDBACK, 40, 48
    add_product FEEDBACK, 27, 59
    with xor, FEEDBACK, 91, 26, 56
    add_product FEEDBACK, 24, 22, 25
    with xor, OUTPUT, 89
    add_product FEEDBACK, 17, 18
    add_product FEEDBACK, 82, 70, 78
    add_product FEEDBACK, 65, 61
    tap TERM, 93
    with and, TERM, 88, 92
    tap B95, 95
    and TERM, TERM, B95
    xor FEEDBACK, FEEDBACK, TERM
    shift_in NFSR
    tap B12, 12

    /* b12 (s8 + b95 s94) + b95 s42, and the rest of the pre-output. */
    load_words LFSR
    tap TERM, 94
    and TERM, TERM, B95
    with xor, TERM, 8
    and TERM, TERM, B12
    xor OUTPUT, OUTPUT, TERM
    with and, B95, 42
    xor OUTPUT, OUTPUT, B95
    add_product OUTPUT, 13, 20
    add_product OUTPUT, 60, 79
    with xor, OUTPUT, 93

    /* The LFSR's feedback. */
    xor FEEDBACK, a8, a11
    with xor, FEEDBACK, 7, 38, 70, 81
    shift_in LFSR
    mov a2, OUTPUT
    ret
end_function lwc_grain_lx106_clock

#define MESSAGE a3
#define INCOMING a4
#define BIT a5
#define ACCUMULATOR0 a8
#define ACCUMULATOR1 a9
#define REGISTER0 a10
#define REGISTER1 a11

.macro add_if_set accumulator, word
    xor TERM, \accumulator, \word
    movnez \accumulator, TERM, BIT
.endm

function lwc_grain_lx106_accumulate
    load_words AUTHENTICATOR
    extui BIT, MESSAGE, 0, 1
    add_if_set ACCUMULATOR0, REGISTER0
    add_if_set ACCUMULATOR1, REGISTER1
    .irp i, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        extui BIT, MESSAGE, \i, 1
        ssai \i
        src TERM, REGISTER1, REGISTER0
        add_if_set ACCUMULATOR0, TERM
        src TERM, INCOMING, REGISTER1
        add_if_set ACCUMULATOR1, TERM
    .endr
    ssai 16
    src REGISTER0, REGISTER1, REGISTER0
    src REGISTER1, INCOMING, REGISTER1
    s32i ACCUMULATOR0, STATE, AUTHENTICATOR
    s32i ACCUMULATOR1, STATE, AUTHENTICATOR + 4
    s32i REGISTER0, STATE, AUTHENTICATOR + 8
    s32i REGISTER1, STATE, AUTHENTICATOR + 12
    ret
end_function lwc_grain_lx106_accumulate
