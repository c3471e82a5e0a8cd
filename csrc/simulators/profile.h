/*
 * Where the cycles of timed code go. It only watches, and prices nothing.
 *
 * If the environment variable LWC_PROFILE names a file, each timed region adds a line to it: the
 * pairs ADDRESS:CYCLES, in decimal.
 */
#ifndef LWC_PROFILE_H
#define LWC_PROFILE_H

#include <stdbool.h>
#include <stdint.h>

extern bool profile_counts;

/* Starts or ends a region. Being told the present state again changes nothing. */
void profile_region(bool inside);

void profile_add(uint32_t address, uint64_t cycles);

static inline void profile_charge(uint32_t address, uint64_t cycles)
{
    if (profile_counts && cycles > 0)
        profile_add(address, cycles);
}

#endif
