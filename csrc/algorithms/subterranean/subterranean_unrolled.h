/*
 * Subterranean 2.0, as in subterranean.h, in larger code that is faster on chips which are slow to
 * shift by a distance that varies, such as the AVR and the MSP430.
 */
#ifndef LWC_SUBTERRANEAN_UNROLLED_H
#define LWC_SUBTERRANEAN_UNROLLED_H

#include "lwc/aead.h"
#include "lwc/hash.h"
#include "subterranean_duplex_unrolled.h"

typedef lwc_subterranean_unrolled_state lwc_subterranean_hash_unrolled_ctx;

LWC_DECLARE_AEAD(lwc_subterranean_sae_unrolled);
LWC_DECLARE_HASH(lwc_subterranean_hash_unrolled);

#endif
