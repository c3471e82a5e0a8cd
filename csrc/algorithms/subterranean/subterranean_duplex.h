/* The Subterranean duplex object's two internal calls, on its state of 257 bits. */
#ifndef LWC_SUBTERRANEAN_DUPLEX_H
#define LWC_SUBTERRANEAN_DUPLEX_H

#include <stdint.h>

/* These two chips are little-endian, and slow to shift by a distance that varies. */
#if defined(__AVR__) || defined(__MSP430__)
#define LWC_SUBTERRANEAN_ON_BYTES
#endif

/* All zeros is the initial state. */
typedef struct {
#ifdef LWC_SUBTERRANEAN_ON_BYTES
    uint8_t bytes[35]; /* with room for a round to read on past the last cell */
#else
    unsigned limbs[32 / sizeof(unsigned) + 1];
    uint8_t time; /* rounds so far, modulo 256 */
#endif
} lwc_subterranean_state;

/* Applies one round, then injects 0 to 4 bytes and their padding. */
void lwc_subterranean_duplex(lwc_subterranean_state *state, const uint8_t *in, uint8_t length);

/* Writes the first 0 to 4 bytes of the output. */
void lwc_subterranean_extract(const lwc_subterranean_state *state, uint8_t *out, uint8_t length);

#endif
