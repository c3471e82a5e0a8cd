/*
 * HIGHT for the AVR, apart from F0 and F1. The file that includes this gives the macros `f0` and
 * `f1`, which leave their result in F_OUT and may clobber r0 and r1, and `prepare` and `finish`.
 *
 * The rotation of the state moves nothing: `phase` counts how far the bytes have turned in their
 * registers. They are back in place after eight rounds, which make a pass of the loop.
 *
 *   r18 to r25   the state            Y   the keys
 *   r26          F_OUT                Z   free for F0 and F1
 *   r27          the loop counter
 */
#include "primitives/assembly/avr_rounds.inc"

#define STATE(i) (18+((i)+phase)%8)
#define F_OUT 26
#define COUNTER 27
#define PASSES 4
#define PASS_BYTES 32

/* Offsets in lwc_hight_ctx. */
#define WHITENING 0
#define SUBKEYS 8

.macro with_key instruction, to, offset
    ldd 0, Y+\offset
    \instruction \to, 0
.endm

/* Branches 1 and 3. `subkey` is the offset of the round's first. */
.macro xor_branch j
    f0 STATE(2*\j)
    with_key add, F_OUT, subkey+\j
    eor STATE(2*\j+1), F_OUT
.endm

/* Branches 0 and 2. */
.macro add_branch j, add_or_sub
    f1 STATE(2*\j)
    with_key eor, F_OUT, subkey+\j
    \add_or_sub STATE(2*\j+1), F_OUT
.endm

/* The order alternates, so that a version with tables changes between them once a round. */
.macro branches add_or_sub
    .if phase % 2
        xor_branch 1
        xor_branch 3
    .endif
    add_branch 0, \add_or_sub
    add_branch 2, \add_or_sub
    .if phase % 2 == 0
        xor_branch 1
        xor_branch 3
    .endif
.endm

.macro whiten add_or_sub, offset
    with_key \add_or_sub, STATE(0), \offset
    with_key eor, STATE(2), \offset+1
    with_key \add_or_sub, STATE(4), \offset+2
    with_key eor, STATE(6), \offset+3
.endm

/* The last round does not rotate, so the ciphertext lies at a phase of 1. */
.macro enter first_phase
    push_range YL, YH
    push_range 22, 23
    movw YL, 24
    movw ZL, 20
    .set phase, \first_phase
    for_bytes 0, 7, ldd STATE(byte), Z+byte
    ldi COUNTER, PASSES
    prepare
.endm

.macro leave
    finish
    pop_range ZL, ZH
    for_bytes 0, 7, std Z+byte, STATE(byte)
    pop_range YL, YH
    ret
.endm

.macro both_directions name
function \name\()_encrypt
    enter 0
    whiten add, WHITENING
    .set subkey, SUBKEYS
1:  .rept 8
        branches add
        .set phase, phase + 7
        .set subkey, subkey + 4
    .endr
    adiw YL, PASS_BYTES
    count_down COUNTER, 1b
    add_to_pointer YL, -(PASSES*PASS_BYTES)
    .set phase, 1
    whiten add, WHITENING+4
    leave
end_function \name\()_encrypt

function \name\()_decrypt
    enter 1
    whiten sub, WHITENING+4
    add_to_pointer YL, (PASSES*PASS_BYTES)
    .set phase, 0
    .set subkey, SUBKEYS + PASS_BYTES
1:  sbiw YL, PASS_BYTES
    .rept 8
        .set phase, phase + 1
        .set subkey, subkey - 4
        branches sub
    .endr
    count_down COUNTER, 1b
    whiten sub, WHITENING
    leave
end_function \name\()_decrypt
.endm
