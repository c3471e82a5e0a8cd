#include "aes_sbox_circuit.h"

typedef uint16_t slice_word;
#define SBOX_NAME lwc_aes_sbox_circuit
#include "aes_sbox_gates.h"

/* Bit i becomes the sum of bits i + 2, i + 5 and i + 7, and of bit i of 0x05. */
static void undo_affine_map(uint16_t q[8])
{
    const uint16_t q0 = q[0], q1 = q[1], q2 = q[2], q3 = q[3];
    const uint16_t q4 = q[4], q5 = q[5], q6 = q[6], q7 = q[7];
    const uint16_t q25 = q2 ^ q5, q36 = q3 ^ q6, q47 = q4 ^ q7;

    q[0] = (uint16_t)~(q25 ^ q7), q[3] = q25 ^ q0;
    q[1] = q36 ^ q0, q[4] = q36 ^ q1;
    q[2] = (uint16_t)~(q47 ^ q1), q[5] = q47 ^ q2;
    q[6] = q0 ^ q3 ^ q5, q[7] = q1 ^ q4 ^ q6;
}

/* The S-box without its affine map is the field's inversion, which is its own inverse. */
void lwc_aes_inverse_sbox_circuit(uint16_t q[8])
{
    undo_affine_map(q);
    lwc_aes_sbox_circuit(q);
    undo_affine_map(q);
}
