#include "esch_avr.h"

#include "esch_mode.h"
#include "sparkle_avr.h"

DEFINE_ESCH(lwc_esch256_avr, 32, 384, lwc_sparkle384_avr)
DEFINE_ESCH(lwc_esch384_avr, 48, 512, lwc_sparkle512_avr)
