/* Four members of romulus.h, in constant time and with stored round tweakeys. */
#ifndef LWC_ROMULUS_SLICED_H
#define LWC_ROMULUS_SLICED_H

#include "lwc/aead.h"

LWC_DECLARE_AEAD(lwc_romulus_n_sliced);
LWC_DECLARE_AEAD(lwc_romulus_m_sliced);
LWC_DECLARE_AEAD(lwc_romulus_n1_sliced);
LWC_DECLARE_AEAD(lwc_romulus_m1_sliced);

#endif
