/* The known answers of an AEAD or a hash with NIST's interface. */
#include "harness/records.h"

#include <string.h>

BUFFER nonce[LWC_NONCE_BYTES + 1];
BUFFER ad[RECORD_AD_BYTES + 1];
BUFFER result[RECORD_OUTPUT_BYTES];

static const char *fault_in_record(uint16_t index)
{
    const size_t input_bytes = record.input.length;

    (void)index;
    load_field(key, record.key);
    load_field(nonce, record.nonce);
    load_field(ad, record.ad);
    load_field(message, record.input);
#ifdef LWC_KIND_AEAD
    const size_t ad_bytes = record.ad.length;
    size_t length = LWC_SUBJECT(encrypt)(result, message, input_bytes, ad, ad_bytes, nonce, key);

    if (!equals_field(result, length, record.output))
        return TEXT("encrypt");
    memset(message, 0xff, input_bytes);
    if (LWC_SUBJECT(decrypt)(message, &length, result, length, ad, ad_bytes, nonce, key) != 0 ||
        !equals_field(message, length, record.input))
        return TEXT("decrypt");
#else
    if (LWC_SUBJECT(hash)(result, message, input_bytes) != 0 ||
        !equals_field(result, record.output.length, record.output))
        return TEXT("digest");
#endif
    return NULL;
}
