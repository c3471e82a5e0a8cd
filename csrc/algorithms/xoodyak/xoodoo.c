#include "xoodoo.h"

#include "lwc/rom.h"
#include "lwc/rotate.h"
#include "xoodoo_constants.h"

enum { ROUNDS = 12 };

static const uint16_t round_constants[ROUNDS] LWC_ROM = {LWC_XOODOO_CONSTANTS};

/* What the parity of sheet x adds to sheet x + 1: its rotations by 5 and by 14. */
LWC_INLINE uint32_t theta_effect(const uint32_t a[12], unsigned x)
{
    const uint32_t parity = a[x] ^ a[x + 4] ^ a[x + 8];
    return lwc_rotl32(parity ^ lwc_rotr32(parity, 9), 14);
}

/* Takes the lanes that rho-west moves into sheet x. Rho-east moves plane 2 by two sheets. */
LWC_INLINE void chi_and_rho(uint32_t a[12], unsigned x, uint32_t a0, uint32_t a1, uint32_t a2)
{
    a2 = lwc_rotl32(a2, 11);
    a0 ^= ~a1 & a2;
    a1 ^= ~a2 & a0;
    a2 ^= ~a0 & a1;
    a[x] = a0;
    a[x + 4] = lwc_rotl32(a1, 1);
    a[(x ^ 2) + 8] = lwc_rotl32(a2, 8);
}

/* In place, so a lane is read early if another sheet's result will overwrite it. */
LWC_INLINE void apply_round(uint32_t a[12], uint16_t constant)
{
    const uint32_t e1 = theta_effect(a, 0), e2 = theta_effect(a, 1);
    const uint32_t e3 = theta_effect(a, 2), e0 = theta_effect(a, 3);

    const uint32_t a4 = a[4] ^ e0, a10 = a[10] ^ e2;
    chi_and_rho(a, 0, a[0] ^ e0 ^ constant, a[7] ^ e3, a[8] ^ e0);
    const uint32_t a6 = a[6] ^ e2;
    chi_and_rho(a, 2, a[2] ^ e2, a[5] ^ e1, a10);
    const uint32_t a11 = a[11] ^ e3;
    chi_and_rho(a, 1, a[1] ^ e1, a4, a[9] ^ e1);
    chi_and_rho(a, 3, a[3] ^ e3, a6, a11);
}

void lwc_xoodoo_permute(uint32_t state[12])
{
    const uint16_t *constant = round_constants;

    do
        apply_round(state, lwc_rom16(constant));
    while (++constant != round_constants + ROUNDS);
}
