#include "blake2s.h"

#include "lwc/rom.h"
#include "lwc/rotate.h"

#define BLAKE2(name) lwc_blake2s_##name
#define load_word lwc_load32_le
#define store_word lwc_store32_le
#define rom_word lwc_rom32
#define add_words(a, b) ((a) + (b))
#define rotr_word lwc_rotr32

typedef uint32_t word;
enum { ROUNDS = 10, R1 = 16, R2 = 12, R3 = 8, R4 = 7 };

static const word iv[8] LWC_ROM = {
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
};

#include "blake2_template.h"
