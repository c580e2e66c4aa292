#include "level/catalog_reader.h"

#include <string.h>

void tl_catalog_read_path(const tl_catalog_reader *from, const tl_json *name, const char **path) {
    if (!name || !tl_read_kind(&from->reader, name, TL_JSON_STRING))
        return;
    *path = NULL;
    if (!*name->string)
        return;
    const char *failure = "write its path from this file's folder, with / and no ..";
    if (tl_name_stays_in_folder(name->string))
        failure = tl_files_find(from->files, from->reader.source.path, name->string, from->arena, path);
    if (failure)
        tl_read_error(&from->reader, name, "cannot use \"%.200s\": %s", name->string, failure);
}

static int refuse_name(const tl_catalog_reader *from, const tl_json *entry, const char *why) {
    tl_report_add(from->reader.report, TL_ERROR, &from->reader.source, entry->key_start, "%s", why);
    return -1;
}

int tl_catalog_claim(const tl_catalog_reader *from, const tl_json *section, const tl_json *entry, const char **names,
                     int limit) {
    if (tl_same_word(entry->key, ""))
        return refuse_name(from, entry, "this needs a name");
    if (tl_json_get(section, entry->key) != entry)
        return refuse_name(from, entry, "this name is given twice; keep one");
    int index = 0;
    while (names[index] && !tl_same_word(names[index], entry->key))
        index++;
    if (index == limit) {
        tl_report_add(from->reader.report, TL_ERROR, &from->reader.source, entry->key_start,
                      "there can be %d %s, with the game's own, and this is one too many", limit, section->key);
        return -1;
    }
    if (!names[index])
        names[index] = tl_arena_string(from->arena, entry->key, strlen(entry->key));
    return names[index] ? index : -1;
}
