// Usage: benchmarks  OUTPUT.json [collision | simulation | growth | rewind | solve | frames | budget | large | release]
#include "bench/bench.h"
#include "platform/files.h"
#include "json/write.h"

#include <string.h>

static tl_text ratios, table;

static void add_figure(const char *key, double value, const char *bound, double target, bool met) {
    tl_json_put_float(&ratios, key, tl_tidy((float)value));
    tl_text_format(&table, "%-22s %7.2f   %-8s %6.2f   %s\n", key, value, bound, target, met ? "met" : "MISSED");
}

void record(const char *key, double value, double target) {
    add_figure(key, value, "at most", target, value <= target);
}

void record_at_least(const char *key, double value, double target) {
    add_figure(key, value, "at least", target, value >= target);
}

void give_up(const char *why) {
    fprintf(stderr, "bench: %s\n", why);
    exit(1);
}

int main(int argc, char **argv) {
    if (argc < 2)
        give_up("name the JSON file to write");
    const char *only = argc > 2 ? argv[2] : "";
    shipped all = shipped_load();
    tl_json_open(&ratios, NULL, '{');
    if (strstr("collision", only))
        bench_collision(&all);
    if (strstr("simulation", only))
        bench_simulation(&all);
    if (strstr("growth", only))
        bench_growth();
    if (strstr("rewind", only))
        bench_rewind();
    if (strstr("solve", only))
        bench_solve(&all);
    if (strstr("frames", only))
        bench_frames(&all);
    if (strstr("budget", only))
        bench_budget(&all);
    if (strstr("large", only))
        bench_script("large.py");
    if (strstr("release", only))
        bench_script("release.py");
    tl_text_add(&ratios, "}\n");
    printf("\n%s", tl_text_string(&table));
    shipped_free(&all);
    return !file_write_text(argv[1], &ratios);
}
