/* ChaCha20-Poly1305 as in chacha20_poly1305.h, with ChaCha's rounds in assembly for the AVR. */
#ifndef LWC_CHACHA20_POLY1305_AVR_H
#define LWC_CHACHA20_POLY1305_AVR_H

#include "lwc/aead.h"

LWC_DECLARE_AEAD(lwc_chacha20_poly1305_avr);

#endif
