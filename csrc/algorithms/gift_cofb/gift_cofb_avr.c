#include "gift_cofb_avr.h"

#include "cofb.h"

LWC_DEFINE_COFB_WITH_SCHEDULE(lwc_gift_cofb_avr, lwc_gift128_avr_expand_key,
                              lwc_gift128_avr_encrypt)
