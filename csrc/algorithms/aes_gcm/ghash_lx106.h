/* GHASH's multiplication in LX106 assembly. Secret data indexes the table. */
#ifndef LWC_GHASH_LX106_H
#define LWC_GHASH_LX106_H

#include "ghash_table.h"

void lwc_ghash_lx106_multiply(const lwc_ghash_table_key *key, lwc_ghash_element *x);

#endif
