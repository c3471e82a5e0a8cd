#include "elephant.h"

#include "elephant_mode.h"
#include "keccak200.h"
#include "spongent.h"

static uint8_t feedback176(const uint8_t *x)
{
    return lwc_rotl8(x[0], 1) ^ (uint8_t)(x[3] << 7) ^ x[19] >> 7;
}

static uint8_t feedback200(const uint8_t *x)
{
    return lwc_rotl8(x[0] ^ x[2], 1) ^ (uint8_t)(x[13] << 1);
}

DEFINE_ELEPHANT(lwc_elephant_dumbo, v1, lwc_spongent160_permute, 160, 8)
DEFINE_ELEPHANT(lwc_elephant_jumbo, v1, lwc_spongent176_permute, 176, 8)
DEFINE_ELEPHANT(lwc_elephant_delirium, v1, lwc_keccak200_permute, 200, 16)
DEFINE_ELEPHANT(lwc_elephant_dumbo_v2, v2, lwc_spongent160_permute, 160, 8)
DEFINE_ELEPHANT(lwc_elephant_jumbo_v2, v2, lwc_spongent176_permute, 176, 8)
DEFINE_ELEPHANT(lwc_elephant_delirium_v2, v2, lwc_keccak200_permute, 200, 16)
