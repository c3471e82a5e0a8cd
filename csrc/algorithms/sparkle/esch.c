#include "esch.h"

#include "esch_mode.h"
#include "sparkle.h"

DEFINE_ESCH(lwc_esch256, 32, 384, lwc_sparkle384)
DEFINE_ESCH(lwc_esch384, 48, 512, lwc_sparkle512)
