/*
 * SPARKLE for the AVR. A step is unrolled, and holds one branch at a time in registers.
 *
 * The left branches go through Alzette first, and are summed on the way. Each right branch then
 * meets its part of the linear layer before it is stored. The halves change places by their
 * pointers, and the new branch 0 is made last, so it stays in registers for the next step.
 * A rotation by whole bytes is only a choice of registers.
 */
#include "primitives/assembly/avr.inc"
#include "sparkle_constants.h"

#define ZERO 1
#define BX 2        /* the branch: x, */
#define BY 6        /* and then y */
#define SUM 10      /* of the left branches, 8 bytes */
#define TEMP 18     /* 4 bytes */
#define STEPS 22
#define STEP 23
#define CONSTANT 24 /* 4 bytes */
#define LEFT Y
#define RIGHT Z

table sparkle_avr_constants
    .long LWC_SPARKLE_CONSTANTS

.macro load_constant branch
    .set position, 0
    .irp value, LWC_SPARKLE_CONSTANTS
        .if position == \branch
            ldi CONSTANT, lo8(\value)
            ldi CONSTANT+1, hi8(\value)
            ldi CONSTANT+2, hlo8(\value)
            ldi CONSTANT+3, hhi8(\value)
        .endif
        .set position, position + 1
    .endr
.endm

/* Combines the word `from`, rotated right by whole bytes, into the word `to`. */
.macro combine first, others, to, from, bytes=0
    \first \to, \from + \bytes
    .irp i, 1, 2, 3
        \others \to + \i, \from + ((\i + \bytes) & 3)
    .endr
.endm

.macro copy_word to, from
    movw \to, \from
    movw \to + 2, \from + 2
.endm

/* TEMP = word << 1, with the top bit in the carry. */
.macro double word
    copy_word TEMP, \word
    combine add, adc, TEMP, TEMP
.endm

/* TEMP = word >>> 1. */
.macro halve word
    copy_word TEMP, \word
    rotate_right TEMP, TEMP+1, TEMP+2, TEMP+3
.endm

/* 81 cycles. */
.macro alzette branch
    load_constant \branch

    double BY
    combine adc, adc, BX, TEMP      /* x += y >>> 31: the carry completes the rotation */
    combine eor, eor, BY, BX, 3     /* y ^= x >>> 24 */
    each_byte eor, BX, CONSTANT

    halve BY
    combine add, adc, BX, TEMP, 2   /* x += y >>> 17 */
    halve BX
    combine eor, eor, BY, TEMP, 2   /* y ^= x >>> 17 */
    each_byte eor, BX, CONSTANT

    combine add, adc, BX, BY        /* x += y */
    double BX
    adc TEMP, ZERO
    each_byte eor, BY, TEMP         /* y ^= x >>> 31 */
    each_byte eor, BX, CONSTANT

    combine add, adc, BX, BY, 3     /* x += y >>> 24 */
    combine eor, eor, BY, BX, 2     /* y ^= x >>> 16 */
    each_byte eor, BX, CONSTANT
.endm

/* y ^= c[step % 8]. */
.macro add_step_constant
    movw TEMP, ZL
    mov ZL, STEP
    andi ZL, 7
    lsl ZL
    lsl ZL
    clr ZH
    subi ZL, lo8(-(sparkle_avr_constants))
    sbci ZH, hi8(-(sparkle_avr_constants))
    .irp i, 0, 1, 2, 3
        lpm r0, Z+
        eor BY + \i, r0
    .endr
    movw ZL, TEMP
.endm

.macro left_branches branch, half
    .if \branch == 0
        add_step_constant
        alzette 0
        copy_word SUM, BX
        copy_word SUM+4, BY
    .else
        load_bytes BX, 8, LEFT, (8*\branch)
        .if \branch == 1
            eor BY, STEP
        .endif
        alzette \branch
        each_byte eor, SUM, BX, 8
    .endif
    store_bytes BX, 8, LEFT, (8*\branch)
    .if \branch + 1 < \half
        left_branches (\branch+1), \half
    .endif
.endm

/*
 * The function l on both sums, but for its rotation by 16. That, and the crossing of x and y, leave
 * what is due to byte i of a branch in byte i ^ 6.
 */
.macro ell
    each_byte eor, (SUM+2), SUM, 2
    each_byte eor, (SUM+6), (SUM+4), 2
.endm

/*
 * Right branch i, which is in registers, becomes left branch i - 1. It takes the place of right
 * branch i - 1, which is loaded as it goes. So the order is 0, half - 1, ..., 1.
 */
.macro right_branches branch, half
    alzette (\half+\branch)
    .set next, (\branch + \half - 1) % \half
    .irp i, 0, 1, 2, 3, 4, 5, 6, 7
        ldd r0, LEFT + 8 * \branch + \i
        eor r0, SUM + (\i ^ 6)
        .if next == 0
            eor BX + \i, r0
        .else
            eor r0, BX + \i
            ldd BX + \i, RIGHT + 8 * next + \i
            std RIGHT + 8 * next + \i, r0
        .endif
    .endr
    .if next != 0
        right_branches ((\branch+\half-1)%\half), \half
    .endif
.endm

/* Exchanges the next branch of each half. */
.macro exchange_branches
    .rept 8
        ld r0, LEFT
        ld TEMP, RIGHT
        st Y+, TEMP
        st Z+, r0
    .endr
.endm

/* void name(uint32_t *state, uint8_t steps), with `half` branches on each side. */
.macro sparkle name, half
function \name
    push_range 2, 17
    push_range YL, YH
    movw YL, r24
    movw ZL, r24
    adiw ZL, 8 * \half
    load_bytes BX, 8, LEFT
    clr STEP

1:  left_branches 0, \half
    ell
    load_bytes BX, 8, RIGHT
    right_branches 0, \half
    movw TEMP, YL
    movw YL, ZL
    movw ZL, TEMP
    inc STEP
    cpse STEP, STEPS
    rjmp 1b

    /* An odd number of steps leaves each half in the other's place. */
    store_bytes BX, 8, LEFT
    sbrs STEPS, 0
    rjmp 3f
    ldi STEP, \half
2:  exchange_branches
    dec STEP
    brne 2b
3:  pop_range YL, YH
    pop_range 2, 17
    ret
end_function \name
.endm

sparkle lwc_sparkle256_avr, 2
sparkle lwc_sparkle384_avr, 3
sparkle lwc_sparkle512_avr, 4
