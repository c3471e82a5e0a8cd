#include "xoodyak_avr.h"

#include "xoodoo_avr.h"

#define XOODOO lwc_xoodoo_permute_avr
#include "xoodyak_mode.h"

DEFINE_XOODYAK(lwc_xoodyak_avr, start_v1)
DEFINE_XOODYAK(lwc_xoodyak_v2_avr, start_v2)
DEFINE_XOODYAK_HASH(lwc_xoodyak_hash_avr)
