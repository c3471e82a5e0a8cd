#include "chacha20_poly1305.h"

#include "algorithms/chacha/chacha.h"

#define CIPHER(x) lwc_chacha20_ietf_##x
#define AEAD(x) lwc_chacha20_poly1305_##x
#include "chacha20_poly1305_mode.h"
