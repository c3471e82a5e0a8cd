/* What TinyJAMBU's keyed permutation works on. The assembly knows this layout. */
#ifndef LWC_TINYJAMBU_DUPLEX_H
#define LWC_TINYJAMBU_DUPLEX_H

#include <stdint.h>

/* A permutation runs for one or more turns: the 128 rounds that replace the whole register. */
typedef struct {
    uint32_t s[4];
    const uint32_t *key, *key_end;
} lwc_tinyjambu_duplex;

#endif
