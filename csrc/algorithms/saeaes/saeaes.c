#include "saeaes.h"

#define EXPAND_KEY(schedule, key, key_bytes) lwc_aes_bytes_expand_key_##key_bytes(schedule, key)
#define AES(schedule, block, rounds) lwc_aes_bytes_encrypt(schedule, block, block, rounds)
#include "saeaes_mode.h"

DEFINE_SAEAES(lwc_saeaes128_64_64, 16, 8, 8)
DEFINE_SAEAES(lwc_saeaes128_64_128, 16, 8, 16)
DEFINE_SAEAES(lwc_saeaes128_120_64, 16, 15, 8)
DEFINE_SAEAES(lwc_saeaes128_120_128, 16, 15, 16)
DEFINE_SAEAES(lwc_saeaes192_64_64, 24, 8, 8)
DEFINE_SAEAES(lwc_saeaes192_64_128, 24, 8, 16)
DEFINE_SAEAES(lwc_saeaes192_120_128, 24, 15, 16)
DEFINE_SAEAES(lwc_saeaes256_64_64, 32, 8, 8)
DEFINE_SAEAES(lwc_saeaes256_64_128, 32, 8, 16)
DEFINE_SAEAES(lwc_saeaes256_120_128, 32, 15, 16)
