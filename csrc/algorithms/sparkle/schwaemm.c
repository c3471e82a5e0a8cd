#include "schwaemm.h"

#include "schwaemm_mode.h"
#include "sparkle.h"

DEFINE_SCHWAEMM(lwc_schwaemm128_128, 128, 128, 256, lwc_sparkle256)
DEFINE_SCHWAEMM(lwc_schwaemm192_192, 192, 192, 384, lwc_sparkle384)
DEFINE_SCHWAEMM(lwc_schwaemm256_128, 256, 128, 384, lwc_sparkle384)
DEFINE_SCHWAEMM(lwc_schwaemm256_256, 256, 256, 512, lwc_sparkle512)
