/*
 * TinyJAMBU's keyed permutation, 32 rounds at a step.
 *
 * The taps 85 and 70 are 15 bits apart, and tap 47 is 15 bits into a word. So W, the word at bit 15
 * of s3:s2, serves for the product, and is also tap 47 of the next step, to whose s0 it is added at
 * once. The duplex keeps its first word in that form. The mode never reads that word, and changes
 * no bit of s1 or s2 that is in W.
 *
 * A word also gets its key as it leaves s2, two steps early. That moves it to another register for
 * free, so the loop needs only two steps, and nearly fits the 64-byte flash cache of a SAMD21. The
 * key must be repeated for all steps and two more. The complement of the NAND is in it.
 */
#include "primitives/assembly/armv6m.inc"

#define DUPLEX r0
#define KEY r1
#define S0 r2
#define S1 r3
#define S2 r4
#define S3 r5
#define SUM r6
#define T r7
#define KEY_END r12

#define DUPLEX_KEY 16

/* 17 instructions. The new word replaces s2, which moves to s0. */
.macro step s0, s1, s2, s3
    lsrs SUM, \s2, #15
    lsls T, \s3, #17
    orrs SUM, T /* W */
    eors \s1, SUM
    ands SUM, \s2 /* the low 26 bits of the product */
    lsrs SUM, #6
    eors SUM, \s0
    lsrs T, \s3, #15 /* its high 6 bits */
    ands T, \s3
    lsls T, #26
    eors SUM, T
    lsrs T, \s2, #27 /* bit 91 */
    eors SUM, T
    ldm KEY!, {\s0}
    eors \s0, \s2
    lsls \s2, \s3, #5
    eors \s2, SUM
.endm

.macro add_two_key_words
    ldm KEY!, {SUM, T}
    eors S0, SUM
    eors S1, T
.endm

function lwc_tinyjambu_permute_armv6m
    push {r4-r7, lr}
    lsls T, r1, #4
    ldr KEY, [DUPLEX, #DUPLEX_KEY]
    adds T, #8
    adds T, KEY
    mov KEY_END, T
    ldm DUPLEX!, {S0, S1, S2, S3}
    subs DUPLEX, #16
    add_two_key_words
    .balign 8
1:  step S0, S1, S2, S3
    step S1, S0, S3, S2
    cmp KEY, KEY_END
    bne 1b
    subs KEY, #8 /* The last two were for steps that do not follow. */
    add_two_key_words
    stm DUPLEX!, {S0, S1, S2, S3}
    pop {r4-r7, pc}
end_function lwc_tinyjambu_permute_armv6m
