#include "profile.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "exit_status.h"

/* A table with linear probing, which is kept at most half full. */
enum { SLOTS = 1 << 20 };

typedef struct {
    uint32_t address;
    uint64_t cycles; /* 0 while the slot is free */
} slot;

bool profile_counts;

static slot slots[SLOTS];
static uint32_t taken[SLOTS / 2], taken_count;

static void give_up(const char *reason)
{
    fprintf(stderr, "cannot profile: %s\n", reason);
    _Exit(BAD_USAGE);
}

void profile_add(uint32_t address, uint64_t cycles)
{
    uint32_t i = address % SLOTS;

    while (slots[i].cycles > 0 && slots[i].address != address)
        i = (i + 1) % SLOTS;
    if (slots[i].cycles == 0) {
        if (taken_count == SLOTS / 2)
            give_up("one call runs through too much code");
        taken[taken_count++] = i;
        slots[i].address = address;
    }
    slots[i].cycles += cycles;
}

static void write_region(const char *path)
{
    FILE *const file = fopen(path, "a");

    if (!file)
        give_up("its file cannot be opened");
    while (taken_count > 0) {
        slot *const used = &slots[taken[--taken_count]];

        fprintf(file, "%" PRIu32 ":%" PRIu64 " ", used->address, used->cycles);
        used->cycles = 0;
    }
    if (fputc('\n', file) == EOF || fclose(file) != 0)
        give_up("its file cannot be written");
}

void profile_region(bool inside)
{
    const char *const path = getenv("LWC_PROFILE");

    if (profile_counts && !inside)
        write_region(path);
    profile_counts = inside && path && *path;
}
