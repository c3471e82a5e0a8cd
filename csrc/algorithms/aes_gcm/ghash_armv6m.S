/*
 * The comb method of ghash_table.c, with the 256-bit product in registers. The nibbles wait on the
 * stack as offsets into the table: 16 bytes for the low nibbles, and then 16 for the high.
 *
 *   r1 to r5   words 1 to 5 of the product, which get most of the additions
 *   r8 to r10  words 0, 6 and 7      r12  the table      lr  the offsets of one byte position
 *   r0, r6, r7 temporaries
 */
#include "primitives/assembly/armv6m.inc"

#define P0 r8
#define P1 r1
#define P2 r2
#define P3 r3
#define P4 r4
#define P5 r5
#define P6 r9
#define P7 r10
#define TABLE r12
#define OFFSETS lr
#define T r0
#define U r6
#define V r7

#define LOW 0
#define HIGH 16

/* Pushes the offsets for the x at r1. */
.macro spread_nibbles
    ldm r1!, {r4-r7}
    ldr r3, =0xf0f0f0f0
    .irp i, 0, 1, 2
        mov r\i, r3
    .endr
    ands r0, r4
    ands r1, r5
    ands r2, r6
    ands r3, r7
    push {r0-r3}
    eors r4, r0
    eors r5, r1
    eors r6, r2
    eors r7, r3
    .irp word, r4, r5, r6, r7
        lsls \word, #4
    .endr
    push {r4-r7}
.endm

/* Adds the next two words at T. Only word 0 comes first in a high register, and only 6 second. */
.macro add_pair first, second
    ldm T!, {U, V}
    .ifc \first, P0
        eors \second, V
        mov V, P0
        eors V, U
        mov P0, V
    .else
        eors \first, U
        .ifc \second, P6
            mov U, P6
            eors U, V
            mov P6, U
        .else
            eors \second, V
        .endif
    .endif
.endm

.macro add_multiple offset, p0, p1, p2, p3
    mov T, OFFSETS
    ldrb T, [T, #\offset]
    add T, TABLE
    add_pair \p0, \p1
    add_pair \p2, \p3
.endm

.macro add_multiples nibble
    add_multiple \nibble, P0, P1, P2, P3
    add_multiple (\nibble + 4), P1, P2, P3, P4
    add_multiple (\nibble + 8), P2, P3, P4, P5
    add_multiple (\nibble + 12), P3, P4, P5, P6
.endm

.macro shift_in word, before
    lsrs \word, #4
    lsls T, \before, #28
    orrs \word, T
.endm

.macro times_x4
    mov V, P7
    mov U, P6
    shift_in V, U
    shift_in U, P5
    mov P7, V
    mov P6, U
    shift_in P5, P4
    shift_in P4, P3
    shift_in P3, P2
    shift_in P2, P1
    mov U, P0
    shift_in P1, U
    lsrs U, #4
    mov P0, U
.endm

/* Adds `word` times x^128, which is 1 + x + x^2 + x^7, to two words. */
.macro fold first, second, word
    eors \first, \word
    .irp n, 1, 2, 7
        lsrs V, \word, #\n
        eors \first, V
        lsls V, \word, #32 - \n
        eors \second, V
    .endr
.endm

/* Leaves the result in r0 to r3. */
.macro reduce
    mov U, P7
    fold P3, P4, U
    mov U, P6
    fold P2, P3, U
    fold P1, P2, P5
    mov r0, P0
    fold r0, P1, P4
.endm

/* (key, x) */
function lwc_ghash_armv6m_multiply
    push {r4-r7, lr}
    mov r4, r8
    mov r5, r9
    mov r6, r10
    push {r1, r4-r6}
    mov TABLE, r0
    spread_nibbles
    mov OFFSETS, sp
    .irp p, P1, P2, P3, P4, P5
        movs \p, #0
    .endr
    .irp p, P0, P6, P7
        mov \p, P1
    .endr
1:  add_multiples LOW
    times_x4
    add_multiples HIGH
    movs T, #1
    add T, OFFSETS
    mov OFFSETS, T
    lsls T, #30 /* the stack is aligned, so this counts the bytes of a word */
    beq 2f
    times_x4
    b 1b
2:  reduce
    add sp, #32
    pop {r4-r7}
    stm r4!, {r0-r3}
    mov r8, r5
    mov r9, r6
    mov r10, r7
    pop {r4-r7, pc}
end_function lwc_ghash_armv6m_multiply
