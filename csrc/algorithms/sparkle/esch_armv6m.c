#include "esch_armv6m.h"

#include "esch_mode.h"
#include "sparkle_armv6m.h"

DEFINE_ESCH(lwc_esch256_armv6m, 32, 384, lwc_sparkle384_armv6m)
DEFINE_ESCH(lwc_esch384_armv6m, 48, 512, lwc_sparkle512_armv6m)
