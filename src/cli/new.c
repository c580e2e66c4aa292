// `new`: writes the template level to a new file, or starts a pack.
#include "cli/commands.h"
#include "content/template.h"
#include "platform/files.h"
#include "platform/log.h"
#include "platform/paths.h"

typedef bool template_writer(const char *path, tl_text *out);

static bool create(const char *path, template_writer *write) {
    tl_text text = {0};
    bool written = write(path, &text);
    if (written)
        written = file_create(path, text.bytes.items, (size_t)text.bytes.count);
    tl_text_free(&text);
    return written;
}

// The folder may be there already, and a level in it that has the first one's name is kept.
static bool create_pack(const char *folder) {
    if (!*folder || path_ends_with(folder, ".json") || path_ends_with(folder, ".zip"))
        return log_error("--pack takes a folder's name, as in `throughline new --pack my-pack`");
    tl_text manifest = {0}, level = {0};
    tl_text_format(&manifest, "%s/pack.json", folder);
    tl_text_format(&level, "%s/first.json", folder);
    folder_make(folder);
    bool made = create(tl_text_string(&manifest), template_write_pack);
    if (made && !file_exists(tl_text_string(&level)))
        made = create(tl_text_string(&level), template_write);
    tl_text_free(&manifest);
    tl_text_free(&level);
    return made;
}

static status new_level(const arguments *args) {
    const char *path = args->operands[0];
    return status_of(option_given(args, "--pack") ? create_pack(path) : create(path, template_write));
}

const command command_new = {
    .name = "new",
    .help = "Writes a small level to start from, or with --pack a folder with a pack in it. It never overwrites.",
    .syntax = {.operands = "FILE",
               .min_operands = 1,
               .max_operands = 1,
               .options = {{.name = "--pack"}},
               .usage = "FILE | --pack FOLDER"},
    .run = new_level,
};
