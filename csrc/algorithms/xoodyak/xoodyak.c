#include "xoodyak.h"

#include "xoodoo.h"

#define XOODOO lwc_xoodoo_permute
#include "xoodyak_mode.h"

DEFINE_XOODYAK(lwc_xoodyak, start_v1)
DEFINE_XOODYAK(lwc_xoodyak_v2, start_v2)
DEFINE_XOODYAK_HASH(lwc_xoodyak_hash)
