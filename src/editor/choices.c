#include "editor/choices.h"

#include "content/content_file.h"
#include "content/level_folder.h"
#include "level/typed.h"
#include "platform/assets.h"
#include "platform/paths.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// A level may lie in any folder, even the user's home, so the search for files gives up after this much.
enum { MAX_FOLDER_DEPTH = 3, MAX_ENTRIES = 20000 };

static const char *copy_of(choice_list *list, const char *text) {
    return text ? tl_arena_string(&list->arena, text, strlen(text)) : NULL;
}

static void add(choice_list *list, choice added) {
    for (int i = 0; i < list->items.count; i++)
        if (strcmp(list->items.items[i].value, added.value) == 0)
            return;
    added.value = copy_of(list, added.value);
    added.texture = copy_of(list, added.texture);
    if (added.value)
        (void)TL_PUSH(list->items, added);
}

// The word "default" does what leaving the key out does, which is a choice already.
static void add_words(choice_list *list, const char *const *words) {
    for (; *words; words++)
        add(list, (choice){.value = strcmp(*words, "default") == 0 ? "" : *words});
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
            add(list, (choice){.value = tl_text_string(&path)});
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
    for (int i = 0; i < level->catalog.material_count; i++) {
        const tl_look look = tl_level_look(level, i);
        add(list, (choice){level->catalog.material_names[i], look.color, look.texture});
    }
}

static void add_themes(choice_list *list, const tl_catalog *catalog) {
    for (int i = 0; i < catalog->theme_count; i++)
        add(list, (choice){.value = catalog->theme_names[i], .color = catalog->themes[i].backdrop.high});
}

void choices_find(choice_list *list, const tl_field *field, const tl_level *level, const char *level_path) {
    choices_free(list);
    if (!field->required)
        add(list, (choice){.value = ""});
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

static void add_plainly(tl_text *out, const char *text) {
    for (; *text; text++)
        if (isalpha((uint8_t)*text))
            tl_text_add(out, (char[]){(char)tolower((uint8_t)*text), '\0'});
}

bool choices_match(const choice_list *list, int index) {
    tl_text value = {0}, filter = {0};
    add_plainly(&value, *list->items.items[index].value ? list->items.items[index].value : "default");
    add_plainly(&filter, tl_text_string(&list->filter));
    const bool matches = strstr(tl_text_string(&value), tl_text_string(&filter)) != NULL;
    tl_text_free(&value);
    tl_text_free(&filter);
    return matches;
}

void choices_free(choice_list *list) {
    tl_text_free(&list->filter);
    tl_arena_free(&list->arena);
    free(list->items.items);
    memset(list, 0, sizeof *list);
}
