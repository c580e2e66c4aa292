// Tiled and LDtk. What follows a form feed is a second file, named "beside", for a template, a tileset or a level.
#include "import/import.h"

#include "fuzz/fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *split = size ? memchr(data, '\f', size) : NULL;
    const size_t first = split ? (size_t)(split - data) : size;
    fuzz_write("beside", split ? split + 1 : data, split ? size - first - 1 : 0);
    const import_request request = {fuzz_write("map.json", data, first), .meshes = fuzz_assets()};
    import_result result;
    tl_report report = {0};
    const bool imported = import_level(&request, &result, &report);
    if (imported) {
        tl_level *level = tl_game_read_level(
            &(tl_file){"level", result.level.bytes.items, (size_t)result.level.bytes.count}, fuzz_assets(), &report);
        REQUIRE(level);
        require_plain_text(&result.level);
        exercise_level(level);
        tl_level_free(level);
    }
    finish_report(&report, imported);
    import_result_free(&result);
    return 0;
}
