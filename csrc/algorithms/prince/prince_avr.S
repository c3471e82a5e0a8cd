/*
 * PRINCE, on the four planes of prince.c. A plane's high byte has rows 0 and 1, and its low byte
 * rows 2 and 3.
 *
 *   r18 to r25          the planes         Y   the keys of this side of the middle layer
 *   r0, r12, r14, r16   temporary words    X   those of the last side
 *                                          Z   the round constants
 */
#include "primitives/assembly/avr_rounds.inc"

#define S0 18
#define S1 20
#define S2 22
#define S3 24
#define A 12
#define B 14
#define C 16
#define D 0
#define TEMP C

/* The layout of lwc_prince_side. */
#define OUTER 0
#define CORE 8
#define SIDE_BYTES 16

#define CONSTANTS lwc_prince_avr_round_constants
#define HALF_ROUNDS 5

.macro gate_into to, a, gate, b
    movw \to, \a
    each_byte \gate, \to, \b, 2
.endm

/* The circuits of prince.c. The comments give its names. */
.macro s_layer
    gate_into A, S1, eor, S3    /* a */
    gate_into B, A, or, S2      /* b */
    gate_into C, S1, or, S3
    and16 C, S0                 /* c */
    and16 S3, B                 /* d */
    eor16 A, S2
    and16 A, S0
    eor16 B, S2
    or16 B, C
    com16 B
    eor16 C, S3                 /* e */
    or16 S3, S2                 /* g */
    gate_into S2, S0, eor, C
    or16 C, B
    eor16 S1, C                 /* f */
    gate_into S0, S3, eor, S1
    eor16 S1, A
    movw S3, B
.endm

.macro inverse_s_layer
    gate_into A, S2, eor, S3    /* a */
    gate_into B, A, eor, S0     /* b */
    eor16 A, S1
    and16 A, B                  /* c */
    gate_into C, S0, or, S1     /* d */
    eor16 S3, C                 /* e */
    movw D, S2
    com16 D                     /* g */
    or16 D, A
    eor16 C, D
    eor16 A, S3                 /* f */
    or16 S0, A
    eor16 S0, S1
    eor16 S1, S2
    com16 S1
    or16 S1, S3
    eor16 S1, S2
    movw S2, S0
    movw S3, C
    eor16 B, S1
    and16 B, C
    gate_into S0, B, eor, A
.endm

/*
 * Each row becomes the sum of all four, plus one of them. The rows that are added again are put in
 * place by exchanging the nibbles of each byte under one mask, then the two bytes under another.
 */
.macro mix_plane plane, nibbles, bytes
    movw TEMP, \plane
    for_bytes 0, 1, swap TEMP+byte
    eor16 TEMP, \plane
    for_bytes 0, 1, andi TEMP+byte, \nibbles
    eor16 \plane, TEMP

    mov TEMP, \plane
    eor TEMP, \plane+1
    mov 0, TEMP
    swap 0
    eor 0, TEMP                 /* the sum, in both nibbles */
    andi TEMP, \bytes
    eor TEMP, 0
    for_bytes 0, 1, eor \plane+byte, TEMP
.endm

.macro m_prime_layer
    mix_plane S0, 0x99, 0xf9
    mix_plane S1, 0x66, 0x90
    mix_plane S2, 0x99, 0x06
    mix_plane S3, 0x66, 0x6f
.endm

/* These two rotate the low nibble by one bit. Three of its bits are doubled, or halved. */
.macro low_nibble_left rows
    bst \rows, 3
    andi \rows, 0xf7
    mov TEMP, \rows
    andi TEMP, 0x07
    add \rows, TEMP
    bld \rows, 0
.endm

.macro low_nibble_right rows
    bst \rows, 0
    mov TEMP, \rows
    andi TEMP, 0x0f
    lsr TEMP
    andi \rows, 0xf0
    or \rows, TEMP
    bld \rows, 3
.endm

.macro shift_rows row_1, row_3
    .irp plane, S0, S1, S2, S3
        low_nibble_\row_1 \plane+1
        swapmove \plane, \plane, 2, 0x30, TEMP
        low_nibble_\row_3 \plane
    .endr
.endm

.macro add_key_byte offset
    ldd 0, Y+\offset+byte
    eor S0+byte, 0
.endm

.macro add_constant_byte
    lpm 0, Z+
    eor S0+byte, 0
.endm

.macro add_round_key
    for_bytes 0, 7, add_key_byte CORE
    for_bytes 0, 7, add_constant_byte
.endm

/* Decryption exchanges the two sides. */
.macro entry name, first, last
function \name
    movw XL, 24
    .if \first
        adiw 24, \first
    .else
        adiw XL, \last
    .endif
    jmp prince_crypt
end_function \name
.endm

entry lwc_prince_avr_encrypt, 0, SIDE_BYTES
entry lwc_prince_avr_decrypt, SIDE_BYTES, 0

/* The middle layer, S then M' then the inverse of S, is split between the two loops. */
.section .text.prince_crypt, "ax", @progbits
subroutine prince_crypt
    push_range A, 17
    push_range YL, YH
    push_range 22, 23
    movw YL, 24
    movw ZL, 20
    for_bytes 0, 3, load16_be (S0+2*byte), (2*byte)
    transpose_bits S0, S1, S2, S3, TEMP
    for_bytes 0, 7, add_key_byte OUTER
    load_address ZL, CONSTANTS
    rjmp 2f

1:  shift_rows right, left
    add_round_key
2:  s_layer
    m_prime_layer
    cpi ZL, lo8(CONSTANTS+8*HALF_ROUNDS)
    breq 3f
    rjmp 1b

3:  movw YL, XL
    rjmp 5f
4:  sbiw ZL, 8
    add_round_key
    sbiw ZL, 8
    shift_rows left, right
    m_prime_layer
5:  inverse_s_layer
    cpi ZL, lo8(CONSTANTS)
    breq 6f
    rjmp 4b

6:  for_bytes 0, 7, add_key_byte OUTER
    transpose_bits S0, S1, S2, S3, TEMP
    pop_range ZL, ZH
    for_bytes 0, 3, store16_be (S0+2*byte), (2*byte)
    pop_range YL, YH
    pop_range A, 17
    clr 1
    ret
end_function prince_crypt
