/* PHOTON-Beetle, as in photon_beetle.h, with the permutation in assembly for the AVR. */
#ifndef LWC_PHOTON_BEETLE_AVR_H
#define LWC_PHOTON_BEETLE_AVR_H

#include "photon_beetle.h"

typedef lwc_photon_beetle_hash_32_ctx lwc_photon_beetle_hash_32_avr_ctx;

LWC_DECLARE_AEAD(lwc_photon_beetle_aead_128_avr);
LWC_DECLARE_AEAD(lwc_photon_beetle_aead_32_avr);
LWC_DECLARE_HASH(lwc_photon_beetle_hash_32_avr);

#endif
