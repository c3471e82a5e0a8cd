#include "gift_cofb_fixsliced.h"

#include "cofb.h"

static void encrypt_block(uint32_t *block, const void *schedule)
{
    lwc_gift128_fixsliced_encrypt(block, schedule);
}

LWC_DEFINE_COFB_WITH_SCHEDULE(lwc_gift_cofb_fixsliced, lwc_gift128_fixsliced_expand_key,
                              encrypt_block)
