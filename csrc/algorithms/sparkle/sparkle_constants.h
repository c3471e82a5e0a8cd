/* SPARKLE's constants c0 to c7, as a list for C and for assembly. */
#ifndef LWC_SPARKLE_CONSTANTS_H
#define LWC_SPARKLE_CONSTANTS_H

#define LWC_SPARKLE_CONSTANTS \
    0xb7e15162, 0xbf715880, 0x38b4da56, 0x324e7738, 0xbb1185eb, 0x4f7c7b57, 0xcfbfa1c8, 0xc2b3293d

#endif
