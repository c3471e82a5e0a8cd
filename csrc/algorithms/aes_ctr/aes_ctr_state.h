/* What AES-CTR keeps beside its round keys. */
#ifndef LWC_AES_CTR_STATE_H
#define LWC_AES_CTR_STATE_H

#include <stdint.h>

typedef struct {
    uint8_t used;
    uint8_t keystream[16];
    uint8_t counter[16];
} lwc_aes_ctr_state;

#endif
