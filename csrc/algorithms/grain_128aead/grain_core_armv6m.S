/*
 * Grain-128AEAD's registers and authenticator for ARMv6-M.
 *
 * Eight low registers hold the four words of one shift register and leave four to work in. So the
 * LFSR comes first, and leaves on the stack the taps that meet the NFSR's.
 */
#include "primitives/assembly/armv6m.inc"

#define SUM r0
#define TERM r1
#define FACTOR r2
#define SPARE r3
/* r4 to r7 hold the words of the LFSR, and then those of the NFSR. */
#define STATE ip
#define OUTPUT lr /* the pre-output so far */

/* An instruction with word `index` of the shift register as its second operand. */
.macro with_word instruction, to, index, rest:vararg
    .irp n, 4, 5, 6, 7
        .if \index == \n - 4
            .ifb \rest
                \instruction \to, r\n
            .else
                \instruction \to, r\n, \rest
            .endif
        .endif
    .endr
.endm

.macro add_upper_part to, bit
    with_word lsls, SPARE, (\bit/32+1), #(32-\bit%32)
    eors \to, SPARE
.endm

/* The values that a bit takes in the next 32 clocks. It must not be the first of a word. */
.macro tap to, bit
    with_word lsrs, \to, (\bit/32), #(\bit%32)
    add_upper_part \to, \bit
.endm

.macro add_taps to, bits:vararg
    .irp bit, \bits
        .if \bit % 32 == 0
            with_word eors, \to, (\bit/32)
        .else
            with_word lsrs, SPARE, (\bit/32), #(\bit%32)
            eors \to, SPARE
            add_upper_part \to, \bit
        .endif
    .endr
.endm

.macro multiply_by to, bits:vararg
    .irp bit, \bits
        tap FACTOR, \bit
        ands \to, FACTOR
    .endr
.endm

.macro add_product first, others:vararg
    tap TERM, \first
    multiply_by TERM, \others
    eors SUM, TERM
.endm

/* Stores the shift register at STATE, moved down by a word, and leaves SPARE just after it. */
.macro shift_in word
    mov SPARE, STATE
    stm SPARE!, {r5-r7}
    stm SPARE!, {\word}
.endm

function lwc_grain_armv6m_clock
    push {r4-r7, lr}
    mov STATE, r0
    ldm r0!, {r4-r7}

    /* The LFSR's part of the pre-output, and its feedback. */
    tap SUM, 93
    add_product 13, 20
    add_product 60, 79
    mov OUTPUT, SUM
    tap r0, 94
    tap r1, 8
    tap r2, 42
    push {r0-r2, r4}
    tap SUM, 7
    add_taps SUM, 0, 38, 70, 81, 96
    shift_in SUM
    mov STATE, SPARE
    ldm SPARE!, {r4-r7}

    /* b12 (s8 + b95 s94) + b95 s42, and the rest of the pre-output. */
    tap FACTOR, 95
    pop {r0, r1, r3}
    ands SUM, FACTOR
    eors SUM, TERM
    ands SPARE, FACTOR
    mov TERM, OUTPUT
    eors TERM, SPARE
    mov OUTPUT, FACTOR
    multiply_by SUM, 12
    eors SUM, TERM
    add_taps SUM, 2, 15, 36, 45, 64, 73, 89
    mov TERM, OUTPUT
    mov OUTPUT, SUM

    /* The NFSR's feedback, from b95 in TERM and s0 on the stack. */
    pop {SUM}
    multiply_by TERM, 88, 92, 93
    eors SUM, TERM
    add_taps SUM, 0, 26, 56, 91, 96
    add_product 3, 67
    add_product 11, 13
    add_product 17, 18
    add_product 27, 59
    add_product 40, 48
    add_product 61, 65
    add_product 68, 84
    add_product 22, 24, 25
    add_product 70, 78, 82
    shift_in SUM

    mov r0, OUTPUT
    pop {r4-r7, pc}
end_function lwc_grain_armv6m_clock

#define AUTHENTICATOR 32

#define MASK r0
#define MESSAGE r1  /* inverted, in the top half, and followed by a 1 that marks its end */
#define OUTGOING r2 /* the 16 bits that the register has lost, in the top half */
#define ACCUMULATOR0 r4
#define ACCUMULATOR1 r5
#define REGISTER0 r6
#define REGISTER1 r7

.macro step_back_and_add
    adds OUTGOING, OUTGOING
    adcs REGISTER0, REGISTER0
    adcs REGISTER1, REGISTER1
    adds MESSAGE, MESSAGE
    sbcs MASK, MASK
    movs SPARE, REGISTER0
    ands SPARE, MASK
    eors ACCUMULATOR0, SPARE
    ands MASK, REGISTER1
    eors ACCUMULATOR1, MASK
.endm

/* Only left shifts go through the carry, so the register jumps ahead and then steps back. */
function lwc_grain_armv6m_accumulate
    push {r4-r7, lr}
    adds r0, #AUTHENTICATOR
    mov STATE, r0
    lsls r3, r2, #16
    ldm r0!, {ACCUMULATOR0, ACCUMULATOR1, REGISTER0, REGISTER1}
    lsls OUTGOING, REGISTER0, #16
    lsrs REGISTER0, #16
    lsls r0, REGISTER1, #16
    orrs REGISTER0, r0
    lsrs REGISTER1, #16
    orrs REGISTER1, r3
    mov r0, STATE
    str REGISTER0, [r0, #8]
    str REGISTER1, [r0, #12]
    lsls MESSAGE, #1
    mvns MESSAGE, MESSAGE
    lsls MESSAGE, #15

    /* Two steps, so that the loop fits a cache of 64 bytes. */
1:  step_back_and_add
    step_back_and_add
    lsls SPARE, MESSAGE, #1
    bne 1b

    mov r0, STATE
    stm r0!, {ACCUMULATOR0, ACCUMULATOR1}
    pop {r4-r7, pc}
end_function lwc_grain_armv6m_accumulate
