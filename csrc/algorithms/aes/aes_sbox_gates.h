/*
 * The AES S-box on eight slices. The file that includes this defines their type, slice_word, and
 * the function's name, SBOX_NAME.
 */
#ifndef LWC_AES_SBOX_GATES_H
#define LWC_AES_SBOX_GATES_H

/*
 * The 113-gate circuit of Boyar and Peralta, improved by Calik (SLP_AES_113 of the Circuit
 * Minimization Team). Signals keep their published names, in which u0 is the top bit.
 */
void SBOX_NAME(slice_word q[8])
{
    const slice_word u0 = q[7], u1 = q[6], u2 = q[5], u3 = q[4];
    const slice_word u4 = q[3], u5 = q[2], u6 = q[1], u7 = q[0];

    /* Into a tower field. */
    const slice_word y14 = u3 ^ u5, y13 = u0 ^ u6, y9 = u0 ^ u3, y8 = u0 ^ u5, t0 = u1 ^ u2;
    const slice_word y1 = t0 ^ u7, y4 = y1 ^ u3, y12 = y13 ^ y14, y2 = y1 ^ u0, y5 = y1 ^ u6;
    const slice_word y3 = y5 ^ y8, t1 = u4 ^ y12, y15 = t1 ^ u5, y20 = t1 ^ u1, y6 = y15 ^ u7;
    const slice_word y10 = y15 ^ t0, y11 = y20 ^ y9, y7 = u7 ^ y11, y17 = y10 ^ y11;
    const slice_word y19 = y10 ^ y8, y16 = t0 ^ y11, y21 = y13 ^ y16, y18 = u0 ^ y16;

    /* The norm, in GF(16). */
    const slice_word t2 = y12 & y15, t4 = (y3 & y6) ^ t2, t6 = (y4 & u7) ^ t2;
    const slice_word t7 = y13 & y16, t9 = (y5 & y1) ^ t7, t11 = (y2 & y7) ^ t7;
    const slice_word t12 = y9 & y11, t14 = (y14 & y17) ^ t12, t16 = (y8 & y10) ^ t12;
    const slice_word t21 = t4 ^ y20 ^ t14, t22 = t6 ^ t16 ^ y19;
    const slice_word t23 = t9 ^ t14 ^ y21, t24 = t11 ^ t16 ^ y18;

    /* Its inverse. */
    const slice_word t25 = t21 ^ t22, t26 = t21 & t23, t27 = t24 ^ t26, t29 = (t25 & t27) ^ t22;
    const slice_word t33 = ((t22 ^ t26) & (t23 ^ t24)) ^ t24, t36 = t24 & (t27 ^ t33);
    const slice_word t37 = t36 ^ t23 ^ t33, t40 = t25 ^ (t29 & (t27 ^ t36));

    /* Times each half of the input. */
    const slice_word t41 = t40 ^ t37, t42 = t29 ^ t33, t43 = t29 ^ t40, t44 = t33 ^ t37;
    const slice_word t45 = t42 ^ t41;
    const slice_word z0 = t44 & y15, z1 = t37 & y6, z2 = t33 & u7, z3 = t43 & y16, z4 = t40 & y1;
    const slice_word z5 = t29 & y7, z6 = t42 & y11, z7 = t45 & y17, z8 = t41 & y10;
    const slice_word z9 = t44 & y12, z10 = t37 & y3, z11 = t33 & y4, z12 = t43 & y13,
                     z13 = t40 & y5;
    const slice_word z14 = t29 & y2, z15 = t42 & y9, z16 = t45 & y14, z17 = t41 & y8;

    /* Out of the tower field, and through the affine map. */
    const slice_word tc1 = z15 ^ z16, tc2 = z10 ^ tc1, tc3 = z9 ^ tc2, tc4 = z0 ^ z2, tc6 = z3 ^ z4;
    const slice_word tc8 = z7 ^ tc6, tc10 = tc8 ^ z8 ^ z12 ^ tc4, tc14 = tc4 ^ z3 ^ z5;
    const slice_word tc16 = z6 ^ tc8, tc17 = z14 ^ tc10, tc18 = z13 ^ tc1 ^ tc14;
    const slice_word s3 = tc3 ^ tc6 ^ z1 ^ z0;
    q[7] = tc3 ^ tc16;
    q[6] = (slice_word) ~(s3 ^ tc16);
    q[5] = (slice_word) ~(tc17 ^ z15 ^ tc16 ^ z17);
    q[4] = s3;
    q[3] = tc14 ^ s3;
    q[2] = tc2 ^ z11 ^ tc17;
    q[1] = (slice_word) ~(tc10 ^ tc18);
    q[0] = (slice_word) ~(z12 ^ tc18);
}

#endif
