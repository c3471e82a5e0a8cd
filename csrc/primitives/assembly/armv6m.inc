/*
 * What the ARMv6-M assembly shares. It runs on every Cortex-M, and is tuned for the M0+.
 *
 * The AAPCS: arguments go in r0 to r3 and then on the stack, and a result in r0. A function keeps
 * r4 to r11, and the stack is a multiple of 8 at each call into C.
 */
#include "architecture.h"

#ifndef LWC_ARCHITECTURE_ARMV6M
#error "This implementation is for little-endian Cortex-M chips. Use a portable one on any other."
#endif

.syntax unified
.thumb

/* A section for each function, so that the linker drops those that a program does not call. */
.macro function name
    .section .text.\name, "ax", %progbits
    .global \name
    subroutine \name
.endm

/* One that is private to its file. It lies in the current section. */
.macro subroutine name
    .balign 4
    .thumb_func
    .type \name, %function
\name:
.endm

.macro end_function name
    .ltorg
    .size \name, . - \name
.endm

.macro table name, alignment=4
    .section .rodata.\name, "a", %progbits
    .balign \alignment
\name:
.endm

/* Saves r4 to r11 and the return address, in 36 bytes. Clobbers r4 to r7. */
.macro save_registers
    push {r4-r7, lr}
    mov r4, r8
    mov r5, r9
    mov r6, r10
    mov r7, r11
    push {r4-r7}
.endm

.macro restore_and_return
    pop {r4-r7}
    mov r8, r4
    mov r9, r5
    mov r10, r6
    mov r11, r7
    pop {r4-r7, pc}
.endm
