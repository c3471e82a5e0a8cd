/*
 * Simon on words of `size` bytes, which each variant sets. A word starts at an even register.
 *
 *   up to r25   x rotated, then y, then x    X     the round keys
 *   r0, r1      two bytes of the AND         r30   zero
 *                                            r31   the loop counter
 */
#include "primitives/assembly/avr_rounds.inc"

#define STRIDE ((size+1)/2*2)
#define ROTATED (26-3*STRIDE)
#define WORD_Y (26-2*STRIDE)
#define WORD_X (26-STRIDE)
#define ZERO 30
#define COUNTER 31

/* One byte of (from <<< 1) & (from <<< 8). The first is copied two bytes at a time. */
.macro add_and_byte to, from
    .if byte % 2 == 0
        movw 0, ROTATED+byte
    .endif
    and byte%2, \from+(byte+size-1)%size
    eor \to+byte, byte%2
.endm

.macro add_key_byte to, backwards
    .if \backwards
        ld 0, -X
        eor \to+size-1-byte, 0
    .else
        ld 0, X+
        eor \to+byte, 0
    .endif
.endm

/* The words do not change places: `source` and `target` do. */
.macro round backwards
    for_bytes 0, (STRIDE/2-1), movw ROTATED+2*byte, source+2*byte
    rotate_word_left ROTATED, size, ZERO
    for_bytes 0, (size-1), add_and_byte target, source
    rotate_word_left ROTATED, size, ZERO
    each_byte eor, target, ROTATED, size
    for_bytes 0, (size-1), add_key_byte target, \backwards
    .set source, target
    .set target, WORD_X + WORD_Y - source
.endm

/* Decryption is the same with the words exchanged and the keys read backwards from the end. */
.macro crypt name, rounds, per_pass, backwards
function \name
    save_from ROTATED
    push_range 22, 23
    movw XL, 24
    movw ZL, 20
    .if \backwards
        add_to_pointer XL, (\rounds*size)
    .endif
    .set source, WORD_X
    .set target, WORD_Y
    load_bytes target, size, Z, (\backwards*size)
    load_bytes source, size, Z, (size-\backwards*size)
    clr ZERO

    .if \per_pass == \rounds
        .rept \rounds
            round \backwards
        .endr
    .else
        .rept \rounds % \per_pass
            round \backwards
        .endr
        ldi COUNTER, \rounds / \per_pass
1:      .rept \per_pass
            round \backwards
        .endr
        count_down COUNTER, 1b
    .endif

    pop_range ZL, ZH
    store_bytes target, size, Z, (\backwards*size)
    store_bytes source, size, Z, (size-\backwards*size)
    restore_from ROTATED
    clr 1
    ret
end_function \name
.endm

/* A pass of the loop is an even number of rounds. */
.macro variant block_bits, key_bits, rounds, per_pass
    .set size, \block_bits / 16
    crypt lwc_simon_\block_bits\()_\key_bits\()_avr_encrypt, \rounds, \per_pass, 0
    crypt lwc_simon_\block_bits\()_\key_bits\()_avr_decrypt, \rounds, \per_pass, 1
.endm

variant 32, 64, 32, 8
variant 48, 72, 36, 6
variant 48, 96, 36, 6
variant 64, 96, 42, 42
variant 64, 128, 44, 44
variant 96, 96, 52, 4
variant 96, 144, 54, 6
variant 128, 128, 68, 4
variant 128, 192, 69, 4
variant 128, 256, 72, 4
