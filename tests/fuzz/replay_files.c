// Stands in for libFuzzer in the tests: gives the target each file that is named.
#include "fuzz/fuzz.h"
#include "platform/files.h"

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        tl_arena arena = {0};
        file_bytes file;
        puts(argv[i]);
        fflush(stdout);
        REQUIRE(!file_read(argv[i], TL_MAX_FILE_BYTES, &arena, &file));
        LLVMFuzzerTestOneInput((const uint8_t *)file.bytes, file.size);
        tl_arena_free(&arena);
    }
    return argc < 2;
}
