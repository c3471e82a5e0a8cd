/*
 * Grain-128AEAD's registers and authenticator for the AVR.
 *
 * The 32 values of a tap lie in five bytes of the state, and begin at bit `tap % 8` of the first:
 * that is their lag. A tap is never shifted. Instead the sum or product so far, which is a window
 * of five registers, is shifted to the tap's lag, and the taps come in an order that keeps those
 * shifts short. A window's registers form a ring, so that lag 8 is lag 0 by another name. The
 * assembler keeps track of each window's lag and first register.
 */
#include "primitives/assembly/avr.inc"

/* Bits of the state, which is at Z. */
#define S(bit) (bit)
#define B(bit) (128+bit)
#define AUTHENTICATOR 32

#define RESIDENT 2 /* r2 to r17: first the NFSR, then the LFSR */
#define TERM 18    /* a window in r18 to r22 */
#define SUM 23     /* a window in r23 to r27 */

/* Sets .Lbyte to the register that holds byte i of a window. */
.macro locate window, i
    .set .Lbyte, \window + (.Lfirst\window + \i) % 5
.endm

.macro on_byte instruction, window, i
    locate \window, \i
    \instruction .Lbyte
.endm

.macro shift_left window
    on_byte lsl, \window, 0
    .irp i, 1, 2, 3, 4
        on_byte rol, \window, \i
    .endr
    .set .Llag\window, (.Llag\window + 1) % 8
    .if .Llag\window == 0
        .set .Lfirst\window, .Lfirst\window + 1
    .endif
.endm

.macro shift_right window
    .if .Llag\window == 0
        .set .Lfirst\window, .Lfirst\window + 4
    .endif
    .set .Llag\window, (.Llag\window + 7) % 8
    on_byte lsr, \window, 4
    .irp i, 3, 2, 1, 0
        on_byte ror, \window, \i
    .endr
.endm

/* Shifts a window to the lag of `tap`, the shorter way round. */
.macro align_to window, tap
    .set .Ldistance, (\tap + 8 - .Llag\window) % 8
    .if .Ldistance <= 4
        .rept .Ldistance
            shift_left \window
        .endr
    .else
        .rept 8 - .Ldistance
            shift_right \window
        .endr
    .endif
.endm

.macro make_resident first_bit
    .set .Lresident, \first_bit / 8
    load_bytes RESIDENT, 16, Z, .Lresident
.endm

/* mov, and or eor on byte i of a window and of a tap. With lag 0 the fifth byte is not needed. */
.macro with_byte instruction, window, tap, i
    .if \i < 4 || \tap % 8 != 0
        locate \window, \i
        .if \tap / 128 == .Lresident / 16
            \instruction .Lbyte, RESIDENT + \tap / 8 % 16 + \i
        .else
            .ifc \instruction, mov
                ldd .Lbyte, Z + \tap / 8 + \i
            .else
                ldd r0, Z + \tap / 8 + \i
                \instruction .Lbyte, r0
            .endif
        .endif
    .endif
.endm

/* window = window & tap, or window ^ tap. */
.macro with instruction, window, tap
    align_to \window, \tap
    .irp i, 0, 1, 2, 3, 4
        with_byte \instruction, \window, \tap, \i
    .endr
.endm

/* window = tap. The ring is turned so that pairs of registers can be moved. */
.macro take window, tap
    .set .Llag\window, \tap % 8
    .set .Lodd, \tap / 8 % 2
    .set .Lfirst\window, \window % 2 + 4 * .Lodd
    .if \tap / 128 == .Lresident / 16
        .irp i, 0, 2
            locate \window, (.Lodd+\i)
            movw .Lbyte, RESIDENT + \tap / 8 % 16 + .Lodd + \i
        .endr
        with_byte mov, \window, \tap, (4-4*.Lodd)
    .else
        with mov, \window, \tap
    .endif
.endm

/* SUM ^= TERM */
.macro add_term term=TERM
    align_to SUM, .Llag\term
    .irp i, 0, 1, 2, 3, 4
        .if \i < 4 || .Llag\term != 0
            locate \term, \i
            .set .Lfrom, .Lbyte
            locate SUM, \i
            eor .Lbyte, .Lfrom
        .endif
    .endr
.endm

.macro add_product first, others:vararg
    take TERM, \first
    .irp factor, \others
        with and, TERM, \factor
    .endr
    add_term
.endm

.macro add_taps window, taps:vararg
    .irp summand, \taps
        with eor, \window, \summand
    .endr
.endm

/* Stores the resident register, moved down by a word and with the window as its new top. */
.macro shift_in window
    align_to \window, 0
    store_bytes (RESIDENT+4), 12, Z, .Lresident
    .irp i, 0, 1, 2, 3
        locate \window, \i
        std Z + .Lresident + 12 + \i, .Lbyte
    .endr
.endm

function lwc_grain_avr_clock
    push_range 2, 17
    movw ZL, r24
    make_resident B(0)

    /* The NFSR's feedback, from lag 4 down to 0. */
    take SUM, B(88)
    with and, SUM, B(95)
    with and, SUM, B(93)
    with and, SUM, B(92)
    add_product B(68), B(84)
    add_product B(3), B(67)
    add_product B(27), B(59)
    add_product B(13), B(11)
    add_taps SUM, B(91), B(26)
    add_product B(70), B(78), B(82)
    add_product B(17), B(18)
    add_product B(61), B(65)
    add_product B(22), B(24), B(25)
    add_product B(40), B(48)
    add_taps SUM, B(0), B(56), B(96), S(0)
    shift_in SUM

    /* The pre-output. Two terms of h share the factor B(12). */
    take SUM, S(94)
    with and, SUM, B(95)
    with eor, SUM, S(8)
    with and, SUM, B(12)
    add_taps SUM, B(36), B(2), B(73), B(89), B(64), B(15)
    add_product S(42), B(95)
    add_taps SUM, B(45)
    make_resident S(0)
    add_taps SUM, S(93)
    add_product S(20), S(13)
    add_product S(60), S(79)
    align_to SUM, 0

    /* The LFSR's feedback. */
    take TERM, S(38)
    add_taps TERM, S(70), S(7), S(0), S(96), S(81)
    shift_in TERM

    .irp i, 0, 1, 2, 3
        locate SUM, \i
        mov 18 + \i, .Lbyte
    .endr
    movw r22, r18
    movw r24, r20
    pop_range 2, 17
    ret
end_function lwc_grain_avr_clock

/* Deals the bits of one register in turn to two others. */
.macro deal from, even, odd
    .rept 4
        lsr \from
        ror \even
        lsr \from
        ror \odd
    .endr
.endm

/* A register that has been dealt is free to collect. */
function lwc_grain_avr_unzip
    movw r18, r24
    deal r22, r20, r24
    deal r23, r20, r24
    deal r18, r23, r25
    deal r19, r23, r25
    mov r22, r20
    ret
end_function lwc_grain_avr_unzip

#define ACCUMULATOR 4 /* r4 to r11 */
#define REGISTER 12   /* r12 to r19, and then the incoming bits in r20 and r21 */
#define MESSAGE 22    /* r22 and r23 */
#define MASK 24
#define COUNT 25

/* Adds the register from its byte `offset` on, if the next bit of that message byte is set. */
.macro add_register offset
    lsr MESSAGE + \offset
    sbc MASK, MASK
    .irp i, 0, 2, 4, 6, 8
        .if \i < 8 + \offset
            movw r0, REGISTER + \i
            .irp j, 0, 1
                .if \i + \j >= \offset && \i + \j < 8 + \offset
                    and \j, MASK
                    eor ACCUMULATOR + \i + \j - \offset, \j
                .endif
            .endr
        .endif
    .endr
.endm

/* The second message byte sees the register one byte further on, so eight shifts serve both. */
function lwc_grain_avr_accumulate
    push_range 4, 17
    movw ZL, r24
    load_bytes ACCUMULATOR, 16, Z, AUTHENTICATOR
    ldi COUNT, 8
1:  add_register 0
    add_register 1
    lsr REGISTER + 9
    .irp i, 8, 7, 6, 5, 4, 3, 2, 1, 0
        ror REGISTER + \i
    .endr
    dec COUNT
    brne 1b
    store_bytes ACCUMULATOR, 8, Z, AUTHENTICATOR
    store_bytes (REGISTER+1), 8, Z, (AUTHENTICATOR+8)
    clr r1
    pop_range 4, 17
    ret
end_function lwc_grain_avr_accumulate
