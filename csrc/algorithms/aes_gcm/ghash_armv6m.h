/* GHASH's multiplication in ARMv6-M assembly. Secret data indexes the table. */
#ifndef LWC_GHASH_ARMV6M_H
#define LWC_GHASH_ARMV6M_H

#include "ghash_table.h"

void lwc_ghash_armv6m_multiply(const lwc_ghash_table_key *key, lwc_ghash_element *x);

#endif
