#include "present_avr.h"

#include "present_schedule.h"

DEFINE_KEY_SETUP(lwc_present_80_avr, 10)
DEFINE_KEY_SETUP(lwc_present_128_avr, 16)
