/* PHOTON-Beetle, as in photon_beetle.h, with tables. Secrets select addresses. */
#ifndef LWC_PHOTON_BEETLE_TABLE_H
#define LWC_PHOTON_BEETLE_TABLE_H

#include "photon_beetle.h"

typedef lwc_photon_beetle_hash_32_ctx lwc_photon_beetle_hash_32_table_ctx;

LWC_DECLARE_AEAD(lwc_photon_beetle_aead_128_table);
LWC_DECLARE_AEAD(lwc_photon_beetle_aead_32_table);
LWC_DECLARE_HASH(lwc_photon_beetle_hash_32_table);

#endif
