#include "subterranean.h"

#define STATE lwc_subterranean_state
#define DUPLEX lwc_subterranean_duplex
#define EXTRACT lwc_subterranean_extract
#define SAE(f) lwc_subterranean_sae_##f
#define HASH(f) lwc_subterranean_hash_##f
#include "subterranean_mode.h"
