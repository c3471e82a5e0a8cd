#include "saeaes_table.h"

#define EXPAND_KEY(schedule, key, key_bytes) lwc_aes_128_table_key_setup(&(schedule), key)
#define AES(schedule, block, rounds) lwc_aes_128_table_encrypt(schedule, block, block)
#include "saeaes_mode.h"

DEFINE_SAEAES(lwc_saeaes128_64_128_table, 16, 8, 16)
