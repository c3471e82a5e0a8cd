#include "subterranean_duplex.h"

#ifdef LWC_SUBTERRANEAN_ON_BYTES
#include "subterranean_on_bytes.h"
#else
#include "subterranean_on_words.h"
#endif
