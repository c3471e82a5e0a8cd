/* Loops and operations on words of any size, for the block ciphers' AVR assembly. */
#include "avr.inc"

/* Saves those of the registers from `first` to r17 that a function must keep. */
.macro save_from first
    .if \first <= 17
        push_range \first, 17
    .endif
.endm

.macro restore_from first
    .if \first <= 17
        pop_range \first, 17
    .endif
.endm

/* Ends a loop that is too long for a branch. */
.macro count_down counter, start
    dec \counter
    breq .Ldone\@
    rjmp \start
.Ldone\@:
.endm

/* Assembles `step arguments` for each value of the symbol `byte`, from `first` to `last`. */
.macro for_bytes first, last, step:vararg
    .set byte, \first
    .rept \last - \first + 1
        \step
        .set byte, byte + 1
    .endr
.endm

/* Rotates the `size` registers from `word` up by one bit to the left. */
.macro rotate_word_left word, size, zero=1
    lsl \word
    for_bytes 1, (\size-1), rol \word+byte
    adc \word, \zero
.endm

/*
 * Exchanges the bits of `a` under `mask << distance` with those of `b` under `mask`, for a distance
 * of 1, 2 or 4. `a` may be `b` unless it is 4. `temp` is r16 or above.
 */
.macro swapmove a, b, distance, mask, temp
    .if \distance == 4
        swap \a
        mov \temp, \a
        eor \temp, \b
        andi \temp, \mask
        eor \b, \temp
        eor \a, \temp
        swap \a
    .else
        mov \temp, \a
        .rept \distance
            lsr \temp
        .endr
        eor \temp, \b
        andi \temp, \mask
        eor \b, \temp
        .rept \distance
            lsl \temp
        .endr
        eor \a, \temp
    .endif
.endm

/* On 16-bit words, each named by its even register. */
.macro eor16 to, from
    each_byte eor, \to, \from, 2
.endm

.macro and16 to, from
    each_byte and, \to, \from, 2
.endm

.macro or16 to, from
    each_byte or, \to, \from, 2
.endm

.macro com16 word
    com \word
    com \word+1
.endm

/* to ^= a & b, or to ^= a | b */
.macro add_gate16 to, a, gate, b, temp
    movw \temp, \a
    each_byte \gate, \temp, \b, 2
    eor16 \to, \temp
.endm

/* swapmove on both bytes of two words. */
.macro swapmove16 a, b, distance, mask, temp
    .if \distance == 4
        for_bytes 0, 1, swap \a+byte
        movw \temp, \a
    .else
        movw \temp, \a
        .rept \distance
            for_bytes 0, 1, lsr \temp+byte
        .endr
    .endif
    eor16 \temp, \b
    andi \temp, \mask
    andi \temp+1, \mask
    eor16 \b, \temp
    .if \distance == 4
        eor16 \a, \temp
        for_bytes 0, 1, swap \a+byte
    .else
        .rept \distance
            for_bytes 0, 1, lsl \temp+byte
        .endr
        eor16 \a, \temp
    .endif
.endm

/* A big-endian word at Z plus `offset`. */
.macro load16_be word, offset
    ldd \word+1, Z+\offset
    ldd \word, Z+\offset+1
.endm

.macro store16_be word, offset
    std Z+\offset, \word+1
    std Z+\offset+1, \word
.endm

/* Bit i of each nibble of word j changes places with bit j of that nibble of word i. */
.macro transpose_bits w0, w1, w2, w3, temp
    swapmove16 \w0, \w1, 1, 0x55, \temp
    swapmove16 \w2, \w3, 1, 0x55, \temp
    swapmove16 \w0, \w2, 2, 0x33, \temp
    swapmove16 \w1, \w3, 2, 0x33, \temp
.endm
