/*
 * Xoodoo[12] for the LX106, with the whole state in registers.
 *
 * The core has no and-not. So plane 0 is kept complemented, which theta's two rotations cancel,
 * and chi then needs one complement for each sheet instead of three. Rotations by one distance
 * are done together, for they share SAR, and they also carry out rho's moves between the sheets.
 */
#include "primitives/assembly/lx106.inc"
#include "xoodoo_constants.h"

#define NEXT_CONSTANT a0
#define TEMP a2
#define SPARE a3
#define PLANE0 A0, A1, A2, A3
#define A0 a4
#define A1 a5
#define A2 a6
#define A3 a7
#define PLANE1 B0, B1, B2, B3
#define B0 a8
#define B1 a9
#define B2 a10
#define B3 a11
#define PLANE2 C0, C1, C2, C3
#define C0 a12
#define C1 a13
#define C2 a14
#define C3 a15

#define POINTER 0
#define LOCALS 4

table xoodoo_lx106_constants
    .word LWC_XOODOO_CONSTANTS, 0

.macro each_lane instruction
    .set offset, 0
    .irp lane, PLANE0, PLANE1, PLANE2
        \instruction \lane, TEMP, offset
        .set offset, offset + 4
    .endr
.endm

.macro complement lanes:vararg
    movi SPARE, -1
    .irp lane, \lanes
        xor \lane, \lane, SPARE
    .endr
.endm

.macro set_left_rotation distance
    ssai 32 - \distance
.endm

.macro rotate to, from
    src \to, \from, \from
.endm

.macro parity first, second, third
    xor TEMP, \first, \second
    xor TEMP, TEMP, \third
.endm

/* Turns the parity in TEMP into its effect, in SPARE. SAR is set for one of the two rotations. */
.macro effect other_distance
    rotate SPARE, TEMP
    set_left_rotation \other_distance
    rotate TEMP, TEMP
    xor SPARE, SPARE, TEMP
.endm

.macro add_effect lanes:vararg
    .irp lane, \lanes
        xor \lane, \lane, SPARE
    .endr
.endm

/* Adds the effect of the sheet before, and leaves this sheet's former parity in TEMP. */
.macro theta other_distance, lanes:vararg
    effect \other_distance
    parity \lanes
    add_effect \lanes
.endm

/* to = from ^ (first `instruction` second) */
.macro mix to, from, first, instruction, second
    \instruction TEMP, \first, \second
    xor \to, \from, TEMP
.endm

/* Lanes a and b come complemented, and a goes so. The new b and c go to `to_b` and `to_c`. */
.macro chi a, b, c, to_b, to_c
    mix \a, \a, \b, and, \c
    mix \to_b, \b, \c, or, \a
    mix \to_c, \c, \a, and, \to_b
.endm

/* void lwc_xoodoo_permute_lx106(uint32_t state[12]) */
function lwc_xoodoo_permute_lx106
    save_registers LOCALS
    s32i a2, a1, POINTER
    each_lane l32i
    movi NEXT_CONSTANT, xoodoo_lx106_constants
    complement PLANE0

1:  parity A3, B3, C3
    set_left_rotation 5
    theta 14, A0, B0, C0
    theta 5, A1, B1, C1
    theta 14, A2, B2, C2
    effect 5
    l32i TEMP, NEXT_CONSTANT, 0
    add_effect A3, B3, C3
    xor A0, A0, TEMP /* iota */

    /* Rho-west. Plane 1 moves by the choice of chi's operands. */
    set_left_rotation 11
    .irp lane, PLANE2
        rotate \lane, \lane
    .endr
    complement PLANE1

    /* Each result goes to a register that has just become free. */
    chi A0, B3, C0, B3, SPARE
    chi A1, B0, C1, C0, B0
    chi A2, B1, C2, B1, C2
    chi A3, B2, C3, C1, C3

    /* Rho-east, which puts each lane back in its own register. */
    set_left_rotation 1
    rotate B2, B1
    rotate B1, C0
    rotate TEMP, B3
    rotate B3, C1
    set_left_rotation 8
    rotate C0, C2
    rotate C1, C3
    rotate C2, SPARE
    l32i SPARE, NEXT_CONSTANT, 4
    rotate C3, B0
    mov B0, TEMP
    addi NEXT_CONSTANT, NEXT_CONSTANT, 4
    bnez SPARE, 1b

    l32i TEMP, a1, POINTER
    complement PLANE0
    each_lane s32i
    restore_and_return LOCALS
end_function lwc_xoodoo_permute_lx106
