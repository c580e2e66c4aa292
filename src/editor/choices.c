#include "editor/choices.h"

#include "content/content_file.h"
#include "content/level_folder.h"
#include "level/typed.h"
#include "platform/assets.h"
#include "platform/paths.h"

#include <stdlib.h>
#include <string.h>

// A level may lie in any folder, even the user's home, so the search for files gives up after this much.
enum { MAX_FOLDER_DEPTH = 3, MAX_ENTRIES = 20000 };

static void add(choice_list *list, const char *value, uint32_t color) {
    for (int i = 0; i < list->items.count; i++)
        if (strcmp(list->items.items[i].value, value) == 0)
            return;
    const choice copy = {tl_arena_string(&list->arena, value, strlen(value)), color};
    if (copy.value)
        (void)TL_PUSH(list->items, copy);
}

static void add_words(choice_list *list, const char *const *words) {
    for (; *words; words++)
        add(list, *words, 0);
}

// ---- Files

typedef struct file_search {
    const char *root, *ending;
    int entries_left;
} file_search;

static bool has_ending(const char *name, const char *ending) {
    return strlen(name) > strlen(ending) && tl_same_word(name + strlen(name) - strlen(ending), ending);
}

// `folder` is from the root. Its own files come before those of the folders in it.
static void add_files_in(choice_list *list, file_search *search, const char *folder, int depth) {
    tl_arena arena = {0};
    tl_text path = {0};
    const char **names;
    tl_text_format(&path, "%s%s", search->root, folder);
    const int count = content_list(tl_text_string(&path), &arena, &names);
    search->entries_left -= count + 1;
    for (int i = 0; i < count; i++) {
        tl_text_set(&path, folder);
        tl_text_add(&path, names[i]);
        if (has_ending(names[i], search->ending))
            add(list, tl_text_string(&path), 0);
    }
    for (int i = 0; i < count && depth < MAX_FOLDER_DEPTH && search->entries_left > 0; i++) {
        tl_text_clear(&path);
        tl_text_format(&path, "%s%s/", folder, names[i]);
        add_files_in(list, search, tl_text_string(&path), depth + 1);
    }
    tl_text_free(&path);
    tl_arena_free(&arena);
}

static void add_files_under(choice_list *list, const tl_text *root, const char *ending) {
    add_files_in(list, &(file_search){tl_text_string(root), ending, MAX_ENTRIES}, "", 0);
}

// In the order that the loader looks.
static void add_files(choice_list *list, const char *level_path, const char *ending) {
    tl_text root = {0};
    path_folder(level_path, &root);
    add_files_under(list, &root, ending);
    tl_text_clear(&root);
    if (pack_folder_of(level_path, &root))
        add_files_under(list, &root, ending);
    tl_text_clear(&root);
    asset_path("assets/", &root);
    add_files_under(list, &root, ending);
    tl_text_free(&root);
}

// ---- Choosing

static void add_materials(choice_list *list, const tl_level *level) {
    for (int i = 0; i < level->catalog.material_count; i++)
        add(list, level->catalog.material_names[i], tl_level_look(level, i).color);
}

static void add_themes(choice_list *list, const tl_catalog *catalog) {
    for (int i = 0; i < catalog->theme_count; i++)
        add(list, catalog->theme_names[i], catalog->themes[i].backdrop.high);
}

void choices_find(choice_list *list, const tl_field *field, const tl_level *level, const char *level_path) {
    choices_free(list);
    if (!field->required)
        add(list, "", 0);
    if (tl_field_holds(field, "material"))
        add_materials(list, level);
    else if (tl_field_holds(field, "theme"))
        add_themes(list, &level->catalog);
    else if (tl_field_holds(field, "music"))
        add_files(list, level_path, ".ogg");
    else if (tl_field_holds(field, "mesh"))
        add_files(list, level_path, ".obj");
    else if (field->kind == TL_FIELD_CHOICE)
        add_words(list, field->choices);
    else if (field->kind == TL_FIELD_BOOL)
        add_words(list, (const char *const[]){"false", "true", NULL});
    else
        choices_free(list);
}

void choices_free(choice_list *list) {
    tl_arena_free(&list->arena);
    free(list->items.items);
    memset(list, 0, sizeof *list);
}
