/*
 * TinyJAMBU's keyed permutation, 32 rounds at a step.
 *
 * Each tap is one funnel shift. Odd steps take the taps in the opposite order to even ones, and
 * tap 47 is taken for both at once, so two steps set the shift amount five times and not eight.
 * The key must be repeated for all steps. The complement of the NAND is in it.
 */
#include "primitives/assembly/lx106.inc"

#define DUPLEX a2
#define KEY_END a3
#define KEY a4
#define S0 a5
#define S1 a6
#define S2 a7
#define S3 a8
#define PRODUCT a9
#define T a10
#define KEY_WORD a11

#define DUPLEX_KEY 16

.macro add_tap to, high, low
    src T, \high, \low
    xor \to, \to, T
.endm

/* Completes the product with the tap that SAR selects, and adds it and a word of the key. */
.macro add_product_and_key to, high, low, offset
    l32i KEY_WORD, KEY, \offset
    src T, \high, \low
    and PRODUCT, PRODUCT, T
    xor \to, \to, PRODUCT
    xor \to, \to, KEY_WORD
.endm

/* 25 instructions. SAR selects tap 70 before and after. s0 and s1 become the newest words. */
.macro two_steps s0, s1, s2, s3, offset
    src PRODUCT, \s3, \s2
    ssai 85 - 64
    add_product_and_key \s0, \s3, \s2, \offset
    ssai 47 - 32
    add_tap \s0, \s2, \s1
    add_tap \s1, \s3, \s2
    ssai 91 - 64
    add_tap \s0, \s3, \s2
    add_tap \s1, \s0, \s3
    ssai 85 - 64
    src PRODUCT, \s0, \s3
    ssai 70 - 64
    add_product_and_key \s1, \s0, \s3, (\offset+4)
.endm

.macro each_word instruction
    \instruction S0, DUPLEX, 0
    \instruction S1, DUPLEX, 4
    \instruction S2, DUPLEX, 8
    \instruction S3, DUPLEX, 12
.endm

function lwc_tinyjambu_permute_lx106
    l32i KEY, DUPLEX, DUPLEX_KEY
    each_word l32i
    slli KEY_END, a3, 4
    add KEY_END, KEY_END, KEY
    ssai 70 - 64
1:  two_steps S0, S1, S2, S3, 0
    two_steps S2, S3, S0, S1, 8
    addi KEY, KEY, 16
    bne KEY, KEY_END, 1b
    each_word s32i
    ret
end_function lwc_tinyjambu_permute_lx106
