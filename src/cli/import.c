// `import`: turns a Tiled or LDtk map into a level file. The work is done in import/.
#include "import/import.h"

#include "cli/commands.h"
#include "content/level_folder.h"
#include "content/load.h"
#include "platform/files.h"
#include "platform/log.h"

#include <stdio.h>

static void print_level_warnings(const char *path, const tl_text *text) {
    tl_report report = {0};
    tl_level *level = read_level(&(tl_file){path, text->bytes.items, (size_t)text->bytes.count}, NULL, &report);
    print_report(&report);
    tl_level_free(level);
    tl_report_free(&report);
}

static bool write_beside(const char *path, const char *ending, const tl_text *text) {
    tl_text beside = {0};
    tl_text_format(&beside, "%s%s", path, ending);
    const bool written = file_write_text(tl_text_string(&beside), text);
    tl_text_free(&beside);
    return written;
}

// The record goes last. If it is left as it was, the next import finds its changes in the level already.
static bool write_level(const import_result *result, const char *path) {
    if (result->backup.bytes.count && !write_beside(path, IMPORT_BACKUP_ENDING, &result->backup))
        return false;
    tl_text bytes = {0};
    bool written = text_file_encode(tl_text_string(&result->level), result->encoding, &bytes);
    if (written)
        written = file_write_text(path, &bytes);
    else
        log_error("cannot write %s in the encoding that it had", path);
    tl_text_free(&bytes);
    if (!written)
        return false;
    if (file_is_plain(path) && !write_beside(path, IMPORT_RECORD_ENDING, &result->record))
        return false;
    print_level_warnings(path, &result->level);
    printf("{\"cells\": %d, \"entities\": %d, \"objects\": %d}\n", result->cells, result->entities, result->objects);
    return true;
}

static word_list words_of(const arguments *args, const char *option) {
    const option_values *values = option_all(args, option);
    return (word_list){values->items, values->count};
}

static status import(const arguments *args) {
    const char *output = option_text(args, "-o");
    level_folder folder = level_folder_open(output, NULL);
    const import_request request = {.path = args->operands[0],
                                    .solid = words_of(args, "--solid"),
                                    .panel = words_of(args, "--panel"),
                                    .meanings = words_of(args, "--map"),
                                    .level = option_text(args, "--level"),
                                    .output = output,
                                    .fresh = option_given(args, "--fresh"),
                                    .meshes = &folder.files};
    import_result result = {0};
    tl_report report = {0};
    bool done = import_level(&request, &result, &report);
    log_print(tl_text_string(&result.warnings));
    for (int i = 0; i < report.findings.count; i++) // a map is a program's text, and of no use to quote
        tl_text_clear(&report.findings.items[i].excerpt);
    print_report(&report);
    if (done)
        done = write_level(&result, output);
    level_folder_close(&folder);
    tl_report_free(&report);
    import_result_free(&result);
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
                           {.name = "--level", .value_name = "NAME"},
                           {.name = "--map", .value_name = "NAME=WHAT", .repeatable = true},
                           {.name = "--fresh"}}},
    .run = import,
};
