/* GHASH with no table, no branch on a secret, and no multiplication, whose time could vary. */
#ifndef LWC_GHASH_CONSTANT_TIME_H
#define LWC_GHASH_CONSTANT_TIME_H

#include "ghash_element.h"

/* Hashes `in`, padded with zeros to whole blocks, into the 16 bytes of `hash`. */
void lwc_ghash_constant_time_update(const lwc_ghash_element *h, uint8_t *hash, const uint8_t *in,
                                    size_t length);

#endif
