/*
 * Spongent-pi[160] for the AVR, with the state in registers.
 *
 * Bytes 4g to 4g + 3 hold eight S-boxes. Sliced into planes and substituted, plane b is byte g + 5b
 * of the next round, so pLayer only renames registers.
 *
 * Of the three digits of a bit's binary index in its byte, the lower two select its plane. Slicing
 * exchanges just these with the two digits that select the byte in its group. That leaves the
 * digits rotated, the same way in every byte, and three rounds bring them back. In phase p, which
 * is the round modulo 3, digit n has the weight WEIGHT(p, n).
 */
#include "primitives/assembly/avr.inc"

#define ROUNDS 80
#define BYTES 20
#define WEIGHT(phase, digit) (1<<((digit+2*phase)%3))

#define STATE 2 /* r2 to r21 */
#define SPARE 22
#define COUNT 23
/* r25:r24 keeps the address of the state, and Z walks through the counters. */

/* Sets `symbol` to the register that holds a byte in a phase. */
.macro locate symbol, phase, byte
    .set \symbol, \byte
    .rept \phase
        .set \symbol, 4 * (\symbol % 5) + (\symbol / 5 + 3) % 4
    .endr
    .set \symbol, STATE + \symbol
.endm

/* Exchanges the bits of `low` whose index has the digit of this weight with the others of `high`. */
.macro exchange low, high, weight
    mov SPARE, \low
    shift_spare lsr, \weight
    eor SPARE, \high
    andi SPARE, 255 / ((1 << \weight) + 1)
    eor \high, SPARE
    shift_spare lsl, \weight
    eor \low, SPARE
.endm

.macro shift_spare instruction, distance
    .if \distance == 4
        swap SPARE
    .else
        .rept \distance
            \instruction SPARE
        .endr
    .endif
.endm

/* to ^= x & y, or x | y. */
.macro add_gate to, instruction, x, y
    mov SPARE, \x
    \instruction SPARE, \y
    eor \to, SPARE
.endm

/* The circuit of spongent.c. From the lowest bit up, it takes a, b, c, d and gives d, a, b, c. */
.macro sbox a, b, c, d
    add_gate \a, and, \b, \c
    add_gate \c, and, \a, \d
    eor \d, \b
    eor \b, \c
    add_gate \c, and, \b, \d
    com \b
    eor \d, \a
    add_gate \a, or, \b, \c
    com \c
    add_gate \c, and, \a, \d
.endm

.macro add_counter phase, byte
    locate .Lx0, \phase, \byte
    lpm SPARE, Z+
    eor .Lx0, SPARE
.endm

.macro round phase
    add_counter \phase, 0
    add_counter \phase, (BYTES-1)
    .set .Lweight0, WEIGHT(\phase, 0)
    .set .Lweight1, WEIGHT(\phase, 1)
    .irp first, 0, 4, 8, 12, 16
        locate .Lx0, \phase, \first
        locate .Lx1, \phase, (\first+1)
        locate .Lx2, \phase, (\first+2)
        locate .Lx3, \phase, (\first+3)
        exchange .Lx0, .Lx1, .Lweight0
        exchange .Lx2, .Lx3, .Lweight0
        exchange .Lx0, .Lx2, .Lweight1
        exchange .Lx1, .Lx3, .Lweight1
        sbox .Lx0, .Lx1, .Lx2, .Lx3
    .endr
.endm

/* Moves each byte from its register after three rounds to that of phase 0, cycle by cycle. */
.macro return_to_phase_0
    .set .Lmoved, 0
    .set .Lstart, STATE
    .rept BYTES
        .set .Lto, .Lstart
        .if (.Lmoved >> .Lto & 1) == 0
            mov SPARE, .Lto
        .endif
        .rept BYTES
            .if (.Lmoved >> .Lto & 1) == 0
                .set .Lmoved, .Lmoved | (1 << .Lto)
                locate .Lfrom, 3, (.Lto-STATE)
                .if .Lfrom == .Lstart
                    mov .Lto, SPARE
                .else
                    mov .Lto, .Lfrom
                .endif
                .set .Lto, .Lfrom
            .endif
        .endr
        .set .Lstart, .Lstart + 1
    .endr
.endm

/* Sets .Lplace to where a bit of a byte lies in a phase. */
.macro place phase, bit
    .set .Lplace, 0
    .irp digit, 0, 1, 2
        .set .Lplace, .Lplace + (\bit >> \digit & 1) * WEIGHT(\phase, \digit)
    .endr
.endm

/* For each round, lCounter and then its reverse, with the bits in the order of the phase. */
table counters
    .set .Lcounter, 0x75
    .set .Lround, 0
    .rept ROUNDS
        .set .Lfirst, 0
        .set .Llast, 0
        .irp bit, 0, 1, 2, 3, 4, 5, 6
            place .Lround, \bit
            .set .Lfirst, .Lfirst | ((.Lcounter >> \bit & 1) << .Lplace)
            .set .Llast, .Llast | ((.Lcounter >> \bit & 1) << (7 - .Lplace))
        .endr
        .byte .Lfirst, .Llast
        .set .Lcounter, (.Lcounter << 1 & 0x7f) | ((.Lcounter >> 6 ^ .Lcounter >> 5) & 1)
        .set .Lround, .Lround + 1
    .endr

function lwc_spongent160_permute_avr
    push_range 2, 17
    movw ZL, r24
    load_bytes STATE, BYTES, Z
    load_address ZL, counters

    /* The last pass stops after two of its three rounds. */
    ldi COUNT, (ROUNDS + 1) / 3
1:  round 0
    round 1
    dec COUNT
    brne 2f
    rjmp 3f
2:  round 2
    return_to_phase_0
    rjmp 1b

3:  movw ZL, r24
    .set .Lbyte, 0
    .rept BYTES
        locate .Lx0, 2, .Lbyte
        st Z+, .Lx0
        .set .Lbyte, .Lbyte + 1
    .endr

    /* Puts the bits back in order. Bits 0 and 7 never move. */
    ldi COUNT, BYTES
4:  ld r0, -Z
    mov SPARE, r0
    .irp bit, 1, 2, 3, 4, 5, 6
        place 2, \bit
        bst r0, .Lplace
        bld SPARE, \bit
    .endr
    st Z, SPARE
    dec COUNT
    brne 4b
    pop_range 2, 17
    ret
end_function lwc_spongent160_permute_avr
