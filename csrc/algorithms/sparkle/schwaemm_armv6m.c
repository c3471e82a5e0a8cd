#include "schwaemm_armv6m.h"

#include "schwaemm_mode.h"
#include "sparkle_armv6m.h"

DEFINE_SCHWAEMM(lwc_schwaemm128_128_armv6m, 128, 128, 256, lwc_sparkle256_armv6m)
DEFINE_SCHWAEMM(lwc_schwaemm192_192_armv6m, 192, 192, 384, lwc_sparkle384_armv6m)
DEFINE_SCHWAEMM(lwc_schwaemm256_128_armv6m, 256, 128, 384, lwc_sparkle384_armv6m)
DEFINE_SCHWAEMM(lwc_schwaemm256_256_armv6m, 256, 256, 512, lwc_sparkle512_armv6m)
