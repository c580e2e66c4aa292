// `import`: turns a Tiled or LDtk map into a level file. The work is done in import/.
#include "import/import.h"

#include "cli/commands.h"
#include "content/level_folder.h"
#include "content/load.h"
#include "platform/files.h"

#include <stdio.h>

static void print_level_warnings(const char *path, const tl_text *text) {
    tl_report report = {0};
    tl_level *level = read_level(&(tl_file){path, text->bytes.items, (size_t)text->bytes.count}, NULL, &report);
    print_report(&report);
    tl_level_free(level);
    tl_report_free(&report);
}

static bool write_level(const import_result *result, const char *path) {
    if (!file_check_output(path))
        return false;
    if (!file_write_text(path, &result->level))
        return false;
    print_level_warnings(path, &result->level);
    printf("{\"cells\": %d, \"entities\": %d, \"objects\": %d}\n", result->cells, result->entities, result->objects);
    return true;
}

static status import(const arguments *args) {
    const char *output = option_text(args, "-o");
    const option_values *solid = option_all(args, "--solid"), *panel = option_all(args, "--panel");
    level_folder folder = level_folder_open(output, NULL);
    const import_request request = {.path = args->operands[0],
                                    .solid = {solid->items, solid->count},
                                    .panel = {panel->items, panel->count},
                                    .level = option_text(args, "--level"),
                                    .meshes = &folder.files};
    import_result result = {0};
    tl_report report = {0};
    bool done = import_level(&request, &result, &report);
    for (int i = 0; i < report.findings.count; i++) // a map is a program's text, and of no use to quote
        tl_text_clear(&report.findings.items[i].excerpt);
    print_report(&report);
    if (done)
        done = write_level(&result, output);
    level_folder_close(&folder);
    tl_report_free(&report);
    tl_text_free(&result.level);
    return status_of(done);
}

const command command_import = {
    .name = "import",
    .help = "Turns a map from Tiled or LDtk into a level.",
    .syntax = {.operands = "MAP",
               .min_operands = 1,
               .max_operands = 1,
               .options = {{.name = "-o", .value_name = "LEVEL.json", .required = true},
                           {.name = "--solid", .value_name = "LAYER", .repeatable = true},
                           {.name = "--panel", .value_name = "LAYER", .repeatable = true},
                           {.name = "--level", .value_name = "NAME"}}},
    .run = import,
};
