#include "lea_avr.h"

#include "lea_schedule.h"

DEFINE_KEY_SETUP(lwc_lea_128_avr, 4)
DEFINE_KEY_SETUP(lwc_lea_192_avr, 6)
DEFINE_KEY_SETUP(lwc_lea_256_avr, 8)
