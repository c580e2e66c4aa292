// Changing bytes at random seldom leaves a file that loads. So half the time this swaps one number for an awkward one,
// or repeats one line, which does.
#include "core/random.h"
#include "fuzz/fuzz.h"

#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

static const char *const NUMBERS[] = {
    "0",  "-0",  "1",   "-1",    "2",   "3",    "0.5",  "1.5",  "-1.5",  "0.001", "0.0006",     "1e-6",       "1e-30",
    "90", "-90", "180", "179.9", "200", "1000", "4095", "4096", "-4096", "65536", "2147483647", "4294967295", "1e38"};

static size_t splice(uint8_t *data, size_t size, size_t most, size_t from, size_t to, const void *bytes,
                     size_t length) {
    if (size - (to - from) + length > most)
        return size;
    memmove(data + from + length, data + to, size - to);
    memmove(data + from, bytes, length);
    return size - (to - from) + length;
}

static bool in_number(uint8_t byte) {
    return (byte >= '0' && byte <= '9') || byte == '.' || byte == '-';
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    tl_random random = {seed};
    const int choice = tl_random_below(&random, 10);
    if (choice < 5 || !size)
        return LLVMFuzzerMutate(data, size, most);
    size_t from = (size_t)tl_random_below(&random, (int)size), to;
    if (choice == 5) {
        while (from && data[from - 1] != '\n')
            from--;
        for (to = from; to < size && data[to++] != '\n';)
            continue;
        return splice(data, size, most, to, to, data + from, to - from);
    }
    while (from < size && !in_number(data[from]))
        from++;
    for (to = from; to < size && in_number(data[to]);)
        to++;
    const char *number = NUMBERS[tl_random_below(&random, TL_COUNT(NUMBERS))];
    return splice(data, size, most, from, to, number, strlen(number));
}
