#include "aes_gcm_avr.h"

#include "ghash_avr.h"

#define GCM_NAME lwc_aes_128_gcm_avr
#define GCM_CIPHER lwc_aes_128_avr
#define GCM_GHASH_UPDATE lwc_ghash_avr_update
#include "gcm_tuned.h"
