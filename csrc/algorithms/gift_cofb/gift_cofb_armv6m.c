#include "gift_cofb_armv6m.h"

#include "cofb.h"

LWC_DEFINE_COFB_WITH_SCHEDULE(lwc_gift_cofb_armv6m, lwc_gift128_armv6m_expand_key,
                              lwc_gift128_armv6m_encrypt)
