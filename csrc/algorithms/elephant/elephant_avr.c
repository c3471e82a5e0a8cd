#include "elephant_avr.h"

#include "elephant_mode.h"
#include "spongent_avr.h"

DEFINE_ELEPHANT(lwc_elephant_dumbo_avr, v1, lwc_spongent160_permute_avr, 160, 8)
DEFINE_ELEPHANT(lwc_elephant_dumbo_v2_avr, v2, lwc_spongent160_permute_avr, 160, 8)
