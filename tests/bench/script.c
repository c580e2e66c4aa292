#include "bench/bench.h"

#include <string.h>

void bench_script(const char *name) {
    tl_text command = {0};
    tl_text_format(&command, "python3 -B '%s/%s' '%s'", BENCH_DIR, name, PROGRAM);
    FILE *lines = popen(tl_text_string(&command), "r"); // NOLINT(cert-env33-c): the command is fixed by the build
    tl_text_free(&command);
    if (!lines)
        give_up("cannot start python3");
    char line[256];
    while (fgets(line, sizeof line, lines)) {
        char *key_end = line + strcspn(line, " "), *value_end;
        const double value = strtod(key_end, &value_end), target = strtod(value_end, NULL);
        *key_end = '\0';
        record(line, value, target);
    }
    if (pclose(lines) != 0)
        give_up("a script failed");
}
