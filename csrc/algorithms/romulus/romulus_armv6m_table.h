/* Four members of romulus.h, with ARMv6-M assembly and a table. Secrets select addresses. */
#ifndef LWC_ROMULUS_ARMV6M_TABLE_H
#define LWC_ROMULUS_ARMV6M_TABLE_H

#include "lwc/aead.h"

LWC_DECLARE_AEAD(lwc_romulus_n_armv6m_table);
LWC_DECLARE_AEAD(lwc_romulus_m_armv6m_table);
LWC_DECLARE_AEAD(lwc_romulus_n1_armv6m_table);
LWC_DECLARE_AEAD(lwc_romulus_m1_armv6m_table);

#endif
