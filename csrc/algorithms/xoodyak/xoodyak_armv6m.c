#include "xoodyak_armv6m.h"

#include "xoodoo_armv6m.h"

#define XOODOO lwc_xoodoo_permute_armv6m
#include "xoodyak_mode.h"

DEFINE_XOODYAK(lwc_xoodyak_armv6m, start_v1)
DEFINE_XOODYAK(lwc_xoodyak_v2_armv6m, start_v2)
DEFINE_XOODYAK_HASH(lwc_xoodyak_hash_armv6m)
