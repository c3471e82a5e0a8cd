/* Xoodoo's twelve round constants, as a list for C and for assembly. */
#ifndef LWC_XOODOO_CONSTANTS_H
#define LWC_XOODOO_CONSTANTS_H

#define LWC_XOODOO_CONSTANTS \
    0x058, 0x038, 0x3c0, 0x0d0, 0x120, 0x014, 0x060, 0x02c, 0x380, 0x0f0, 0x1a0, 0x012

#endif
