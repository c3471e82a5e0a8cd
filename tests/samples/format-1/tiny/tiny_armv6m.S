#include "primitives/assembly/armv6m.inc"

.macro add_key
    ldrb r0, [r0]
    ldrb r2, [r2]
    eors r0, r2
    strb r0, [r1]
.endm

function lwc_tiny_armv6m_key_setup
    ldrb r1, [r1]
    strb r1, [r0]
    bx lr
end_function lwc_tiny_armv6m_key_setup

function lwc_tiny_armv6m_encrypt
    add_key
    /* work in encrypt */
    bx lr
end_function lwc_tiny_armv6m_encrypt

function lwc_tiny_armv6m_decrypt
    add_key
    /* work in decrypt */
    bx lr
end_function lwc_tiny_armv6m_decrypt
