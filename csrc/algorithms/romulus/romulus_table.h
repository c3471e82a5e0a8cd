/* Four members of romulus.h, with tables for the S-box. Secrets select addresses. */
#ifndef LWC_ROMULUS_TABLE_H
#define LWC_ROMULUS_TABLE_H

#include "lwc/aead.h"

LWC_DECLARE_AEAD(lwc_romulus_n_table);
LWC_DECLARE_AEAD(lwc_romulus_m_table);
LWC_DECLARE_AEAD(lwc_romulus_n1_table);
LWC_DECLARE_AEAD(lwc_romulus_m1_table);

#endif
