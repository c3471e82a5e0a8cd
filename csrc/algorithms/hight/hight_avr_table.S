/* HIGHT with F0 and F1 read from flash. Each table fills a page of 256 bytes, which ZH selects. */
#include "hight_avr_rounds.inc"

#define ROTATED(n) ((byte*0x101>>(8-(n)))&0xff)

.macro table_of_rotations first, second, third
    for_bytes 0, 255, .byte ROTATED(\first)^ROTATED(\second)^ROTATED(\third)
.endm

table hight_f_tables, 256
    table_of_rotations 1, 2, 7
    table_of_rotations 3, 4, 6

/* The assembler follows which page is selected, from the start of a pass. */
.macro prepare
    .set selected, -1
.endm

.macro finish
.endm

.macro look_up page, from
    .if selected != \page
        ldi ZH, hi8(hight_f_tables+256*\page)
        .set selected, \page
    .endif
    mov ZL, \from
    lpm F_OUT, Z
.endm

.macro f0 from
    look_up 0, \from
.endm

.macro f1 from
    look_up 1, \from
.endm

both_directions lwc_hight_avr_table
