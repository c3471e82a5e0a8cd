#include "schwaemm_avr.h"

#include "schwaemm_mode.h"
#include "sparkle_avr.h"

DEFINE_SCHWAEMM(lwc_schwaemm128_128_avr, 128, 128, 256, lwc_sparkle256_avr)
DEFINE_SCHWAEMM(lwc_schwaemm192_192_avr, 192, 192, 384, lwc_sparkle384_avr)
DEFINE_SCHWAEMM(lwc_schwaemm256_128_avr, 256, 128, 384, lwc_sparkle384_avr)
DEFINE_SCHWAEMM(lwc_schwaemm256_256_avr, 256, 256, 512, lwc_sparkle512_avr)
