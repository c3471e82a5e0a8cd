/* Finds assembly that breaks the calling convention, which its results alone may not show. */
#ifndef LWC_CHECKS_REGISTERS_H
#define LWC_CHECKS_REGISTERS_H

#include "harness/target.h"

/* Calls `run`, and returns false if that changed a register that a function must keep. */
#if defined(__AVR__) || defined(__thumb__) || defined(__XTENSA_CALL0_ABI__)
bool keeps_registers(routine run);
#else
static inline bool keeps_registers(routine run)
{
    run();
    return true;
}
#endif

#endif
