#include "xoodyak_lx106.h"

#include "xoodoo_lx106.h"

#define XOODOO lwc_xoodoo_permute_lx106
#include "xoodyak_mode.h"

DEFINE_XOODYAK(lwc_xoodyak_lx106, start_v1)
DEFINE_XOODYAK(lwc_xoodyak_v2_lx106, start_v2)
DEFINE_XOODYAK_HASH(lwc_xoodyak_hash_lx106)
