#include "aes_ctr_lx106.h"

#include "aes_ctr_mode.h"

DEFINE_AES_CTR_ON(lwc_aes_128_ctr_lx106, lwc_aes_128_lx106)
DEFINE_AES_CTR_ON(lwc_aes_192_ctr_lx106, lwc_aes_192_lx106)
DEFINE_AES_CTR_ON(lwc_aes_256_ctr_lx106, lwc_aes_256_lx106)
