/*
 * GHASH by Horner's rule over the bytes of the hash: once for their low nibbles, and once for the
 * high ones. So nearly every shift is by a byte, which is only a choice of registers.
 *
 *   r8 to r23  the sum, with the coefficient of x^0 in the top bit of r8
 *   r2, r3     the table      X  a byte of the hash      Y  the input      Z  a multiple of H
 *   r4, r5     the bytes of input that are left
 */
#include "primitives/assembly/avr.inc"

#define TABLE 2
#define LENGTH 4
#define HIGH 6 /* with LOW: an overflow, reduced */
#define LOW 7
#define SUM 8
#define COUNT 24
#define T 25

/* Byte i of a multiple, whose four words are little-endian. */
.macro load_multiple to, i
    ldd \to, Z+((\i) ^ 3)
.endm

/* Points Z to the multiple for one nibble of the byte before X. */
.macro select_multiple nibble
    ld ZL, -X
    .ifc \nibble, low
        swap ZL
    .endif
    andi ZL, 0xf0
    add ZL, TABLE
    mov ZH, TABLE+1
    adc ZH, r1
.endm

/* The coefficients of x^128 to x^135 in `byte`, times 1 + x + x^2 + x^7. Clobbers `byte`. */
.macro reduce byte
    mov HIGH, \byte
    clr LOW
    .rept 2
        lsr HIGH
        ror LOW
        eor HIGH, \byte
    .endr
    lsl \byte
    eor LOW, \byte
    clr \byte
    rol \byte
    eor HIGH, \byte
.endm

/* sum = sum * x^8 + multiple */
.macro shift_and_add
    reduce (SUM+15)
    .irp i, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1
        load_multiple (SUM+\i), \i
        eor SUM+\i, SUM+\i-1
    .endr
    load_multiple SUM, 0
    eor SUM, HIGH
    eor SUM+1, LOW
.endm

#define EACH_BYTE 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15

/* sum = H times that nibble of every byte, as if it were the high one. X is at the hash. */
.macro multiply_nibbles nibble
    adiw XL, 16
    select_multiple \nibble
    .irp i, EACH_BYTE
        load_multiple (SUM+\i), \i
    .endr
    ldi COUNT, 15
1:  select_multiple \nibble
    shift_and_add
    dec COUNT
    brne 1b
.endm

.macro times_x4
    clr T
    ldi COUNT, 4
1:  clc
    .irp i, EACH_BYTE
        ror SUM+\i
    .endr
    ror T
    dec COUNT
    brne 1b
    reduce T
    eor SUM, HIGH
    eor SUM+1, LOW
.endm

/* Adds the next 1 to 16 bytes of input to the hash. */
.macro add_input
    ldi COUNT, 16
    cp LENGTH, COUNT
    cpc LENGTH+1, r1
    brsh 1f
    mov COUNT, LENGTH
1:  sub LENGTH, COUNT
    sbc LENGTH+1, r1
    movw ZL, XL
2:  ld T, Y+
    ld r0, Z
    eor r0, T
    st Z+, r0
    dec COUNT
    brne 2b
.endm

/* (key, hash, in, length) */
function lwc_ghash_avr_update
    cp r18, r1
    cpc r19, r1
    brne 1f
    ret
1:  push_range 2, 17
    push_range YL, YH
    movw TABLE, 24
    movw XL, 22
    movw YL, 20
    movw LENGTH, 18
.Lblock:
    add_input
    multiply_nibbles low
    times_x4
    push_range SUM, (SUM+15)
    multiply_nibbles high
    adiw XL, 16
    .irp i, EACH_BYTE
        pop T
        eor T, SUM+15-\i
        st -X, T
    .endr
    cp LENGTH, r1
    cpc LENGTH+1, r1
    breq 1f
    rjmp .Lblock
1:  pop_range YL, YH
    pop_range 2, 17
    ret
end_function lwc_ghash_avr_update
