#include "blake2b.h"

#include "lwc/word64.h"

#define BLAKE2(name) lwc_blake2b_##name
#define load_word lwc_load64_le
#define store_word lwc_store64_le
#define rom_word lwc_rom64
#define add_words lwc_add64
#define rotr_word lwc_rotr64

typedef uint64_t word;
enum { ROUNDS = 12, R1 = 32, R2 = 24, R3 = 16, R4 = 63 };

static const word iv[8] LWC_ROM = {
    0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1,
    0x510e527fade682d1, 0x9b05688c2b3e6c1f, 0x1f83d9abfb41bd6b, 0x5be0cd19137e2179,
};

#include "blake2_template.h"
