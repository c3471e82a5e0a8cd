/*
 * TinyJAMBU's keyed permutation, 32 rounds at a step, with the state in 16 registers.
 *
 * Bits 85, 70 and 47 lie 3, 2 and 1 bits below a byte. So one sum of five bytes takes them up in
 * that order, and moves left by one bit after each. Bit 91 lies 5 below, which is a multiplication
 * by 32. The complement of the NAND is in the key.
 */
#include "primitives/assembly/avr.inc"

#define S0 8 /* four words, to r23 */
#define S1 12
#define S2 16
#define S3 20
#define SUM 2 /* five bytes, to r6. The lowest only supplies carries. */
#define KEY_END 7 /* the low byte is enough, as a key is shorter than 256 bytes */
#define TURNS 24
#define THIRTY_TWO 25
/* X is the next byte of the key, and Z the duplex. */

#define DUPLEX_KEY 16
#define DUPLEX_KEY_END 18

.macro shift_sum
    lsl SUM
    .irp i, 1, 2, 3, 4
        rol SUM+\i
    .endr
.endm

/* Adds a byte, shifted left by 5, to two bytes of the new word. */
.macro add_shifted low, byte
    mul \byte, THIRTY_TWO
    eor \low, r0
    eor \low+1, r1
.endm

/* 62 cycles. s0 becomes the newest word. */
.macro step s0, s1, s2, s3
    movw SUM, \s2+2 /* bit 85 */
    movw SUM+2, \s3
    mov SUM+4, \s3+2
    shift_sum
    each_byte and, SUM, \s2 /* bit 70 */
    and SUM+4, \s3
    shift_sum
    each_byte eor, SUM, (\s1+1), 3 /* bit 47 */
    each_byte eor, (SUM+3), \s2, 2
    shift_sum
    each_byte eor, \s0, (SUM+1)

    mul \s2+3, THIRTY_TWO /* bit 91 */
    eor \s0, r1
    .irp i, 0, 1, 2
        add_shifted (\s0+\i), (\s3+\i)
    .endr
    mul \s3+3, THIRTY_TWO
    eor \s0+3, r0

    .irp i, 0, 1, 2, 3
        ld r0, X+
        eor \s0+\i, r0
    .endr
.endm

function lwc_tinyjambu_permute_avr
    push_range 2, 17
    movw ZL, r24
    mov TURNS, r22
    ldi THIRTY_TWO, 32
    load_bytes S0, 16, Z
    ldd KEY_END, Z+DUPLEX_KEY_END
.Lrestart_key:
    load_bytes XL, 2, Z, DUPLEX_KEY
.Lturn:
    step S0, S1, S2, S3
    step S1, S2, S3, S0
    step S2, S3, S0, S1
    step S3, S0, S1, S2
    dec TURNS
    breq .Ldone
    cpse XL, KEY_END
    rjmp .Lturn
    rjmp .Lrestart_key
.Ldone:
    store_bytes S0, 16, Z
    clr r1
    pop_range 2, 17
    ret
end_function lwc_tinyjambu_permute_avr
