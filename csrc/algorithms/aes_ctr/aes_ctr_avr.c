#include "aes_ctr_avr.h"

#include "aes_ctr_mode.h"

DEFINE_AES_CTR_ON(lwc_aes_128_ctr_avr, lwc_aes_128_avr)
DEFINE_AES_CTR_ON(lwc_aes_192_ctr_avr, lwc_aes_192_avr)
DEFINE_AES_CTR_ON(lwc_aes_256_ctr_avr, lwc_aes_256_avr)
