/* lwc_ghash_table_update in AVR assembly. */
#ifndef LWC_GHASH_AVR_H
#define LWC_GHASH_AVR_H

#include "ghash_table.h"

void lwc_ghash_avr_update(const lwc_ghash_table_key *key, uint8_t *hash, const uint8_t *in,
                          size_t length);

#endif
