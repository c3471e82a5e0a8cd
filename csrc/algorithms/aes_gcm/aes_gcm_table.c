#include "aes_gcm_table.h"

#define GCM_NAME lwc_aes_128_gcm_table
#define GCM_CIPHER lwc_aes_128_table
#define GCM_GHASH_UPDATE lwc_ghash_table_update
#include "gcm_tuned.h"
