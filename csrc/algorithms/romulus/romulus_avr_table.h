/* Four members of romulus.h, with AVR assembly and tables. Secrets select addresses. */
#ifndef LWC_ROMULUS_AVR_TABLE_H
#define LWC_ROMULUS_AVR_TABLE_H

#include "lwc/aead.h"

LWC_DECLARE_AEAD(lwc_romulus_n_avr_table);
LWC_DECLARE_AEAD(lwc_romulus_m_avr_table);
LWC_DECLARE_AEAD(lwc_romulus_n1_avr_table);
LWC_DECLARE_AEAD(lwc_romulus_m1_avr_table);

#endif
