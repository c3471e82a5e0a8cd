/* GHASH, on a table of sixteen multiples of the hash key. Secret data indexes the table. */
#ifndef LWC_GHASH_TABLE_H
#define LWC_GHASH_TABLE_H

#include "ghash_element.h"

/* H times each polynomial that a nibble can hold. Its top bit is the coefficient of x^0. */
typedef struct {
    lwc_ghash_element multiples[16];
} lwc_ghash_table_key;

void lwc_ghash_table_key_setup(lwc_ghash_table_key *key, const uint8_t *h);

/* Hashes `in`, padded with zeros to whole blocks, into the 16 bytes of `hash`. */
void lwc_ghash_table_update(const lwc_ghash_table_key *key, uint8_t *hash, const uint8_t *in,
                            size_t length);

#endif
