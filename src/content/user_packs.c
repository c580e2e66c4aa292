#include "content/user_packs.h"

#include "content/content_file.h"
#include "content/user_levels.h"
#include "content/zip.h"
#include "core/hash.h"
#include "platform/log.h"
#include "platform/paths.h"
#include "platform/saves.h"

#include <stdlib.h>
#include <string.h>

static const char *copy_of(pack_list *list, const char *text) {
    const char *copy = tl_arena_string(&list->arena, text, strlen(text));
    return copy ? copy : "";
}

static bool is_listed(const pack_list *list, const pack *p) {
    for (int i = 0; i < list->packs.count; i++) {
        const pack *other = &list->packs.items[i].pack;
        if (strcmp(other->folder, p->folder) == 0 || (p->count && pack_find(other, p->levels[0].path) >= 0))
            return true;
    }
    return false;
}

static void add_pack(pack_list *list, const char *path) {
    tl_report report = {0};
    listed_pack added = {.path = copy_of(list, path)};
    if (!pack_read(path, &added.pack, &report)) {
        const tl_finding *error = tl_report_first_error(&report);
        added.fault = copy_of(list, error ? tl_text_string(&error->message) : "there is not enough memory");
    }
    if (is_listed(list, &added.pack) || !TL_RESERVE(list->packs, 1))
        pack_free(&added.pack);
    else
        (void)TL_PUSH(list->packs, added);
    tl_report_free(&report);
}

void pack_list_refresh(pack_list *list, const pack *open) {
    pack_list_free(list);
    tl_text path = {0};
    campaign_path(&path);
    add_pack(list, tl_text_string(&path));
    tl_text_clear(&path);
    save_location("packs/", &path);
    const char *folder = copy_of(list, tl_text_string(&path)), **names = NULL;
    const int count = *folder ? folder_list(folder, &list->arena, &names) : 0;
    for (int i = 0; i < count; i++) {
        tl_text_clear(&path);
        tl_text_format(&path, "%s%s", folder, names[i]);
        if (is_pack_path(tl_text_string(&path)))
            add_pack(list, tl_text_string(&path));
    }
    if (open->count)
        add_pack(list, open->folder);
    tl_text_free(&path);
}

void pack_list_free(pack_list *list) {
    for (int i = 0; i < list->packs.count; i++)
        pack_free(&list->packs.items[i].pack);
    free(list->packs.items);
    tl_arena_free(&list->arena);
    *list = (pack_list){0};
}

// Titles that differ may have the same safe name, so a hash tells them apart.
static void add_file_name(const pack *p, tl_text *path) {
    uint64_t hash = TL_HASH_START;
    for (const char *at = p->title; *at; at++)
        tl_hash_byte(&hash, (uint8_t)*at);
    for (const char *at = p->author; *at; at++)
        tl_hash_byte(&hash, (uint8_t)*at);
    user_levels_safe_name(p->title, path);
    tl_text_format(path, "-%08x.zip", (unsigned)(hash ^ hash >> 32));
}

bool user_packs_keep(const char *zip_path, const pack *p, tl_text *path) {
    if (user_packs_holds(zip_path)) {
        tl_text_set(path, zip_path);
        return true;
    }
    save_location("packs/", path);
    if (!path->bytes.count)
        return log_error("there is no data folder to keep the pack in");
    folder_make(tl_text_string(path));
    add_file_name(p, path);
    tl_arena arena = {0};
    file_bytes contents;
    const char *failure = file_read(zip_path, MAX_PACK_BYTES, &arena, &contents);
    const bool kept = failure ? log_error("%s cannot be read: %s", zip_path, failure)
                              : file_write(tl_text_string(path), contents.bytes, contents.size);
    tl_arena_free(&arena);
    return kept;
}

bool user_packs_holds(const char *path) {
    tl_text held = {0};
    save_location("packs/", &held);
    const bool has_folder = held.bytes.count > 0;
    tl_text_add(&held, path_file_name(path));
    const bool holds = has_folder && content_is_zip(path) && file_same(path, tl_text_string(&held));
    tl_text_free(&held);
    return holds;
}
