/*
 * For a main file that times nothing, and whose self-test goes through the known answers in job.h.
 * A record is five fields, each after two bytes of length: the key, the nonce or tweak, the
 * associated data or customisation string, the input and the output.
 */
#ifndef LWC_RECORDS_H
#define LWC_RECORDS_H

#include "workload.h"

typedef struct {
    const uint8_t *rom;
    size_t length;
} field;

static struct {
    field key, nonce, ad, input, output;
} record;

/* The includer defines this. It returns null, or a word in program memory for what went wrong. */
static const char *fault_in_record(uint16_t index);

static field next_field(field previous)
{
    const uint8_t *const at = previous.rom + previous.length;
    const field next = {at + 2, lwc_rom8(at) | (size_t)lwc_rom8(at + 1) << 8};

    return next;
}

static uint8_t *load_field(uint8_t *out, field from)
{
    load(out, from.rom, from.length);
    return out;
}

static bool equals_field(const uint8_t *bytes, size_t length, field expected)
{
    return length == expected.length && matches(bytes, expected.rom, length);
}

static bool self_test(void)
{
    record.output.rom = records;
    for (uint16_t index = 0; index < RECORD_COUNT; index++) {
        record.key = next_field(record.output);
        record.nonce = next_field(record.key);
        record.ad = next_field(record.nonce);
        record.input = next_field(record.ad);
        record.output = next_field(record.input);

        const char *const fault = fault_in_record(index);
        if (fault) {
            log_open(TEXT("mismatch fault="));
            log_text(fault);
            log_number(TEXT(" index="), index);
            log_close();
            return false;
        }
    }
    return true;
}

static void measure_all(void)
{
    (void)for_each_size, (void)time_operation;
}

#endif
