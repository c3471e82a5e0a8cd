/* HIGHT with F0 and F1 computed. The two bytes of x times 2^n add up to x <<< n. */
#include "hight_avr_rounds.inc"

#define ZERO 17
#define TIMES_4 30
#define TIMES_128 31

.macro prepare
    push ZERO
    clr ZERO
    ldi TIMES_4, 4
    ldi TIMES_128, 128
.endm

.macro finish
    pop ZERO
    clr 1
.endm

.macro add_rotated from, factor
    mul \from, \factor
    eor F_OUT, 0
    eor F_OUT, 1
.endm

.macro rotate_once
    lsl F_OUT
    adc F_OUT, ZERO
.endm

/* Rotations by 1, 2 and 7. */
.macro f0 from
    mov F_OUT, \from
    rotate_once
    eor F_OUT, \from
    rotate_once
    add_rotated \from, TIMES_128
.endm

/* Rotations by 3, 4 and 6 are those by 7, 0 and 2, then by 4. */
.macro f1 from
    mov F_OUT, \from
    add_rotated \from, TIMES_4
    add_rotated \from, TIMES_128
    swap F_OUT
.endm

both_directions lwc_hight_avr
