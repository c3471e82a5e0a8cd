#include "aes_ctr_armv6m.h"

#include "aes_ctr_mode.h"

DEFINE_AES_CTR_ON(lwc_aes_128_ctr_armv6m, lwc_aes_128_armv6m)
DEFINE_AES_CTR_ON(lwc_aes_192_ctr_armv6m, lwc_aes_192_armv6m)
DEFINE_AES_CTR_ON(lwc_aes_256_ctr_armv6m, lwc_aes_256_armv6m)
