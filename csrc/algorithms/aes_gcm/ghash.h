/* GHASH, on a table of four multiples of the hash key. Secret data indexes the table. */
#ifndef LWC_GHASH_H
#define LWC_GHASH_H

#include "ghash_element.h"

/* H times each polynomial that two adjacent bits can hold: 0, x, 1 and 1 + x. */
typedef struct {
    lwc_ghash_element multiples[4];
} lwc_ghash_key;

void lwc_ghash_key_setup(lwc_ghash_key *key, const uint8_t *h);

/* Hashes `in`, padded with zeros to whole blocks, into the 16 bytes of `hash`. */
void lwc_ghash_update(const lwc_ghash_key *key, uint8_t *hash, const uint8_t *in, size_t length);

#endif
