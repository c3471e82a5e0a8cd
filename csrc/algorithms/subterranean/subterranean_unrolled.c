#include "subterranean_unrolled.h"

#define STATE lwc_subterranean_unrolled_state
#define DUPLEX lwc_subterranean_unrolled_duplex
#define EXTRACT lwc_subterranean_unrolled_extract
#define SAE(f) lwc_subterranean_sae_unrolled_##f
#define HASH(f) lwc_subterranean_hash_unrolled_##f
#include "subterranean_mode.h"
