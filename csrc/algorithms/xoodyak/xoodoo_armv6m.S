/*
 * Xoodoo[12] for ARMv6-M. Only the low registers can compute, so they hold theta's effect and one
 * sheet, while the state waits in the high registers and on the stack.
 *
 * Once an effect has been added to planes 0 and 2, the lane of plane 1 is added onto it. That is
 * the lane which rho-west moves to the next sheet, and it then costs no move.
 */
#include "primitives/assembly/armv6m.inc"
#include "xoodoo_constants.h"

#define EFFECT0 r0
#define EFFECT1 r1
#define EFFECT2 r2
#define EFFECT3 r3
#define A0 r4 /* a lane of plane 0; before sheet 0, the round constant */
#define SPARE1 r5
#define SPARE2 r6
#define TEMP r7

/* The frame. Lanes 0 to 5 are in r8 to r12 and lr. */
#define LANES 0 /* 6 to 11 */
#define POINTER 24
#define NEXT_CONSTANT 28
#define LOCALS 32

table xoodoo_armv6m_constants
    .word LWC_XOODOO_CONSTANTS, 0

/* Moves lane (x, y) into a low register with ldr, or out of it with str. */
.macro lane direction, register, x, y
    .set index, (\x) + 4 * (\y)
    .irp high, r8, r9, r10, r11, r12, lr
        .if index == 0
            .ifc \direction, ldr
                mov \register, \high
            .else
                mov \high, \register
            .endif
        .endif
        .set index, index - 1
    .endr
    .if index >= 0
        \direction \register, [sp, #LANES + 4 * ((\x) + 4 * (\y) - 6)]
    .endif
.endm

.macro add_lane to, x, y
    lane ldr, TEMP, \x, \y
    eors \to, TEMP
.endm

.macro rotate_left word, distance
    movs TEMP, #32 - \distance
    rors \word, TEMP
.endm

/* The parity of sheet x, rotated left by 5 and by 14. SPARE1 holds 9, and SPARE2 32 - 14. */
.macro theta effect, x
    lane ldr, \effect, \x, 0
    add_lane \effect, \x, 1
    add_lane \effect, \x, 2
    movs TEMP, \effect
    rors TEMP, SPARE1
    eors \effect, TEMP
    rors \effect, SPARE2
.endm

/* to ^= ~first & second */
.macro chi to, first, second
    movs TEMP, \second
    bics TEMP, \first
    eors \to, TEMP
.endm

/*
 * From the addition of theta's effect to rho-east, for sheet x. `a1` holds its lane of plane 1
 * after rho-west, and `a2` its lane of plane 2 before theta. For the sheets to come, `effect`
 * becomes the a1 of sheet x + 1, and `a1` the a2 of sheet x + 2.
 */
.macro sheet x, effect, a1, a2
    .if \x == 0
        add_lane A0, 0, 0 /* iota */
    .else
        lane ldr, A0, \x, 0
    .endif
    eors A0, \effect
    eors \a2, \effect
    .if \x < 3
        add_lane \effect, \x, 1
    .endif
    rotate_left \a2, 11
    chi A0, \a1, \a2
    chi \a1, \a2, A0
    chi \a2, A0, \a1
    rotate_left \a1, 1
    rotate_left \a2, 8
    lane str, A0, \x, 0
    lane str, \a1, \x, 1
    .if \x < 2
        lane ldr, \a1, (\x+2), 2
    .endif
    lane str, \a2, (\x^2), 2
.endm

/* Moves plane y from r4 to r7 with str, or into them with ldr. */
.macro plane direction, y
    lane \direction, r4, 0, \y
    lane \direction, r5, 1, \y
    lane \direction, r6, 2, \y
    lane \direction, r7, 3, \y
.endm

/* void lwc_xoodoo_permute_armv6m(uint32_t state[12]) */
function lwc_xoodoo_permute_armv6m
    save_registers
    sub sp, #LOCALS + 4 /* to a multiple of 8 */
    str r0, [sp, #POINTER]
    .irp y, 0, 1, 2
        ldm r0!, {r4-r7}
        plane str, \y
    .endr
    ldr TEMP, =xoodoo_armv6m_constants
    ldm TEMP!, {A0}

1:  str TEMP, [sp, #NEXT_CONSTANT]
    movs SPARE1, #9
    movs SPARE2, #32 - 14
    theta EFFECT1, 0
    theta EFFECT2, 1
    theta EFFECT3, 2
    theta EFFECT0, 3
    lane ldr, SPARE1, 3, 1
    eors SPARE1, EFFECT3
    lane ldr, SPARE2, 0, 2
    sheet 0, EFFECT0, SPARE1, SPARE2
    lane ldr, SPARE2, 1, 2
    sheet 1, EFFECT1, EFFECT0, SPARE2
    sheet 2, EFFECT2, EFFECT1, SPARE1
    sheet 3, EFFECT3, EFFECT2, EFFECT0
    ldr TEMP, [sp, #NEXT_CONSTANT]
    ldm TEMP!, {A0}
    cmp A0, #0
    beq 2f
    b 1b

2:  ldr r0, [sp, #POINTER]
    .irp y, 0, 1, 2
        plane ldr, \y
        stm r0!, {r4-r7}
    .endr
    add sp, #LOCALS + 4
    restore_and_return
end_function lwc_xoodoo_permute_armv6m
