/*
 * SKINNY-AEAD M1 as in skinny_aead.h: faster, with 448 bytes of round tweakeys on the stack.
 * Secret data indexes its tables.
 */
#ifndef LWC_SKINNY_AEAD_TABLE_H
#define LWC_SKINNY_AEAD_TABLE_H

#include "lwc/aead.h"

LWC_DECLARE_AEAD(lwc_skinny_aead_m1_table);

#endif
