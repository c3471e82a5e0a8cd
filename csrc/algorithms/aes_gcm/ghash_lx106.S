/*
 * The comb method of ghash_table.c, with the 256-bit product in registers. The nibbles wait on the
 * stack as offsets into the table: 16 bytes for the low nibbles, and then 16 for the high.
 *
 *   a4 to a11  the product      a2  the table      a3  x      a0  the offsets of one byte position
 *   a12 to a15 temporaries
 */
#include "primitives/assembly/lx106.inc"

#define TABLE a2
#define X a3
#define OFFSETS a0
#define P0 a4
#define P1 a5
#define P2 a6
#define P3 a7
#define P4 a8
#define P5 a9
#define P6 a10
#define P7 a11
#define T a12
#define U a13
#define MULTIPLE a14
#define OFFSET a15

#define LOW 0
#define HIGH 16

.macro spread_nibbles
    movi P0, 0xf0f0f0f0
    l32i P1, X, 0
    l32i P2, X, 4
    l32i P3, X, 8
    l32i P4, X, 12
    spread_word P1, 0
    spread_word P2, 4
    spread_word P3, 8
    spread_word P4, 12
.endm

.macro spread_word word, at
    and T, \word, P0
    s32i T, a1, HIGH + \at
    xor T, T, \word
    slli T, T, 4
    s32i T, a1, LOW + \at
.endm

/* Adds the multiple at OFFSET to four words, and fetches the offset at `next` in good time. */
.macro add_multiple p0, p1, p2, p3, next
    add MULTIPLE, OFFSET, TABLE
    l32i T, MULTIPLE, 0
    l32i U, MULTIPLE, 4
    xor \p0, \p0, T
    xor \p1, \p1, U
    l32i T, MULTIPLE, 8
    l32i U, MULTIPLE, 12
    l8ui OFFSET, OFFSETS, \next
    xor \p2, \p2, T
    xor \p3, \p3, U
.endm

.macro add_multiples nibble, next
    add_multiple P0, P1, P2, P3, \nibble + 4
    add_multiple P1, P2, P3, P4, \nibble + 8
    add_multiple P2, P3, P4, P5, \nibble + 12
    add_multiple P3, P4, P5, P6, \next
.endm

.macro times_x4
    src P7, P6, P7
    src P6, P5, P6
    src P5, P4, P5
    src P4, P3, P4
    src P3, P2, P3
    src P2, P1, P2
    src P1, P0, P1
    srli P0, P0, 4
.endm

.macro add_window to, high, low
    src T, \high, \low
    xor \to, \to, T
.endm

/* x^128 is 1 + x + x^2 + x^7. What that product pushes out of P7 joins the upper half first. */
.macro reduce
    .irp n, 1, 2, 7
        slli T, P7, 32 - \n
        xor P4, P4, T
    .endr
    .irp n, 1, 2, 7
        ssai \n
        srli T, P4, \n
        xor P0, P0, T
        add_window P1, P4, P5
        add_window P2, P5, P6
        add_window P3, P6, P7
    .endr
    xor P0, P0, P4
    xor P1, P1, P5
    xor P2, P2, P6
    xor P3, P3, P7
.endm

/* (key, x) */
function lwc_ghash_lx106_multiply
    save_registers 32
    spread_nibbles
    mov OFFSETS, a1
    l8ui OFFSET, OFFSETS, LOW
    .irp p, P0, P1, P2, P3, P4, P5, P6, P7
        movi \p, 0
    .endr
    ssai 4
    j 2f
1:  times_x4
2:  add_multiples LOW, HIGH
    times_x4
    add_multiples HIGH, LOW + 1
    addi OFFSETS, OFFSETS, 1
    extui T, OFFSETS, 0, 2 /* the stack is aligned, so this counts the bytes of a word */
    bnez T, 1b
    reduce
    s32i P0, X, 0
    s32i P1, X, 4
    s32i P2, X, 8
    s32i P3, X, 12
    restore_and_return 32
end_function lwc_ghash_lx106_multiply
