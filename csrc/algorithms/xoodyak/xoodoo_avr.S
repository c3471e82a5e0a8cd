/*
 * Xoodoo[12] for the AVR. A round passes over the state twice: once to find theta's effect, which
 * stays in registers, and once, sheet by sheet, for all the rest.
 *
 * Rho-west gives each sheet the lane of plane 1 from the sheet before. That lane is added onto its
 * own effect, which is by then needed for nothing else, and so it needs no registers of its own.
 *
 * Plane 0 is kept complemented, which theta's two rotations cancel. Chi then needs one complement
 * for each byte instead of three. A rotation by whole bytes is only a choice of registers.
 */
#include "primitives/assembly/avr.inc"
#include "xoodoo_constants.h"

#define TEMP 0     /* 2 bytes */
#define EFFECT0 2  /* what theta adds to each sheet, 4 bytes each */
#define EFFECT1 6
#define EFFECT2 10
#define EFFECT3 14
#define SPARE1 18  /* two more lanes */
#define SPARE2 22
#define HALF 26    /* half of a lane of plane 0 */
/* Y points at the state, and Z at the round constant. */

#define LANE(x, y) (4 * (x) + 16 * (y))

table xoodoo_avr_constants
    .word LWC_XOODOO_CONSTANTS
xoodoo_avr_constants_end:

/* These three rotate the lane in memory left by `bytes`, on its way in or out. */
.macro load_lane to, offset, bytes=0
    .irp i, 0, 1, 2, 3
        ldd \to + ((\i + \bytes) & 3), Y + \offset + \i
    .endr
.endm

.macro add_lane to, offset, bytes=0
    .irp i, 0, 1, 2, 3
        ldd TEMP, Y + \offset + \i
        eor \to + ((\i + \bytes) & 3), TEMP
    .endr
.endm

.macro store_lane from, offset, bytes=0
    .irp i, 0, 1, 2, 3
        std Y + \offset + ((\i + \bytes) & 3), \from + \i
    .endr
.endm

/* Rotates right by one bit, given the lane's lowest bits in TEMP. */
.macro halve lane
    lsr TEMP
    .irp i, 3, 2, 1, 0
        ror \lane + \i
    .endr
.endm

/* The parity of sheet x, rotated left by 14 = 16 - 2, plus the same rotated right by 9. */
.macro theta effect, x
    load_lane \effect, LANE(\x, 0), 2
    add_lane \effect, LANE(\x, 1), 2
    add_lane \effect, LANE(\x, 2), 2
    mov TEMP, \effect
    halve \effect
    halve \effect
    movw SPARE1, \effect
    movw SPARE1+2, \effect + 2
    halve SPARE1
    .irp i, 0, 1, 2, 3
        eor \effect + \i, SPARE1 + ((\i + 1) & 3)
    .endr
.endm

/* to ^= first `instruction` second, on two bytes. */
.macro mix to, first, instruction, second
    movw TEMP, \first
    each_byte \instruction, TEMP, \second, 2
    each_byte eor, \to, TEMP, 2
.endm

/* On two bytes of each lane. a0 comes and goes complemented. */
.macro chi a0, a1, a2
    com \a1
    com \a1 + 1
    mix \a0, \a1, and, \a2
    mix \a1, \a2, or, \a0
    mix \a2, \a0, and, \a1
.endm

.macro rotate_lane lane, bits
    clr TEMP
    .rept \bits
        rotate_left \lane, (\lane+1), (\lane+2), (\lane+3), TEMP
    .endr
.endm

/*
 * From the addition of theta's effect to rho-east, for sheet x. `a1` holds its lane of plane 1
 * after rho-west, and `a2` its lane of plane 2 as it was in memory, rotated left by a byte.
 * For the sheets to come, `effect` becomes the a1 of sheet x + 1, and `a1` the a2 of sheet x + 2.
 */
.macro sheet x, effect, a1, a2
    .irp i, 0, 1, 2, 3
        eor \a2 + ((\i + 1) & 3), \effect + \i
    .endr
    rotate_lane \a2, 3
    .irp i, 0, 2
        load_bytes HALF, 2, Y, (LANE(\x, 0) + \i)
        each_byte eor, HALF, (\effect+\i), 2
        .if \x == 0 && \i == 0
            lpm TEMP, Z+ /* iota */
            lpm TEMP+1, Z+
            each_byte eor, HALF, TEMP, 2
        .endif
        chi HALF, (\a1+\i), (\a2+\i)
        store_bytes HALF, 2, Y, (LANE(\x, 0) + \i)
    .endr
    .if \x < 3
        add_lane \effect, LANE(\x, 1)
    .endif
    rotate_lane \a1, 1
    store_lane \a1, LANE(\x, 1)
    .if \x < 2
        load_lane \a1, LANE(\x + 2, 2), 1
    .endif
    store_lane \a2, LANE(\x ^ 2, 2), 1
.endm

/* void lwc_xoodoo_permute_avr(uint32_t state[12]) */
function lwc_xoodoo_permute_avr
    push_range 2, 17
    push_range YL, YH
    movw YL, r24
    rcall complement_plane
    load_address ZL, xoodoo_avr_constants

1:  theta EFFECT1, 0
    theta EFFECT2, 1
    theta EFFECT3, 2
    theta EFFECT0, 3
    load_lane SPARE1, LANE(3, 1)
    each_byte eor, SPARE1, EFFECT3
    load_lane SPARE2, LANE(0, 2), 1
    sheet 0, EFFECT0, SPARE1, SPARE2
    load_lane SPARE2, LANE(1, 2), 1
    sheet 1, EFFECT1, EFFECT0, SPARE2
    sheet 2, EFFECT2, EFFECT1, SPARE1
    sheet 3, EFFECT3, EFFECT2, EFFECT0
    cpi ZL, lo8(xoodoo_avr_constants_end)
    breq 2f
    rjmp 1b

2:  rcall complement_plane
    clr r1
    pop_range YL, YH
    pop_range 2, 17
    ret
end_function lwc_xoodoo_permute_avr

subroutine complement_plane
    movw ZL, YL
    .rept 16
        ld TEMP, Z
        com TEMP
        st Z+, TEMP
    .endr
    ret
end_function complement_plane
