#include "aes_ctr_table.h"

#include "aes_ctr_mode.h"

DEFINE_AES_CTR_ON(lwc_aes_128_ctr_table, lwc_aes_128_table)
DEFINE_AES_CTR_ON(lwc_aes_192_ctr_table, lwc_aes_192_table)
DEFINE_AES_CTR_ON(lwc_aes_256_ctr_table, lwc_aes_256_table)
