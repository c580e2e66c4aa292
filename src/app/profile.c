#include "app/profile.h"

#include "level/fields.h"
#include "level/json_write.h"
#include "platform/places.h"
#include "platform/problem.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1, MOST_RECORDS = 2000 };

static const char *const QUALITIES[] = {"auto", "low", "high", NULL};

typedef struct parts {
    const tl_json *version, *keys, *levels, *learned;
} parts;

static const tl_field SETTING_FIELDS[] = {
    {TL_FIELD(settings, full_screen, BOOL), ""},
    {TL_FIELD(settings, reduced_motion, BOOL), ""},
    {TL_FIELD(settings, quality, CHOICE), "", .choices = QUALITIES},
    {TL_FIELD(settings, effects_volume, INT), "", .high = LOUDEST},
    {TL_FIELD(settings, music_volume, INT), "", .high = LOUDEST},
};
static const tl_field SETTING_PARTS[] = {{TL_FIELD(parts, version, ANYTHING), ""}, {TL_FIELD(parts, keys, OBJECT), ""}};
static const tl_field PROGRESS_PARTS[] = {{TL_FIELD(parts, version, ANYTHING), ""},
                                          {TL_FIELD(parts, levels, OBJECT), ""},
                                          {TL_FIELD(parts, learned, LIST), ""}};
static const tl_field RECORD_FIELDS[] = {
    {TL_FIELD(record, ticks, INT), "It is the best time.", .high = 2e9f, .required = true},
    {TL_FIELD(record, shots, INT), "It is the fewest shots.", .high = 2e9f, .required = true},
};

settings settings_default(void) {
    settings s = {.effects_volume = 8, .music_volume = 6};
    for (action a = 0; a < ACTION_COUNT; a++)
        s.keys[a] = ACTIONS[a].keys[0];
    return s;
}

void settings_bind(settings *s, action a, key k) {
    for (action other = 0; other < ACTION_COUNT; other++)
        if (other != a && s->keys[other] == k)
            s->keys[other] = s->keys[a];
    s->keys[a] = k;
}

// ---- Reading

static void read_settings(profile *p, const tl_reader *reader, const tl_json *root) {
    settings s = settings_default();
    parts found = {0};
    const tl_form forms[] = {TL_FORM(SETTING_FIELDS, &s), TL_FORM(SETTING_PARTS, &found)};
    tl_read_forms(reader, NULL, root, "the settings", forms, TL_COUNT(forms));
    for (action a = 0; a < ACTION_COUNT; a++) {
        const tl_json *value = tl_json_get(found.keys, ACTIONS[a].name);
        int number;
        if (value && tl_read_int(reader, value, 1, KEY_PAD_A - 1, &number))
            settings_bind(&s, a, (key)number);
    }
    p->settings = s;
}

static void read_progress(profile *p, const tl_reader *reader, const tl_json *root) {
    parts found = {0};
    tl_read_form(reader, NULL, root, "the progress", TL_FORM(PROGRESS_PARTS, &found));
    if (found.levels && found.levels->count > MOST_RECORDS) {
        tl_read_error(reader, found.levels, "it has more than 2,000 records, which is the limit");
        return;
    }
    for (const tl_json *entry = found.levels ? found.levels->first : NULL; entry; entry = entry->next) {
        record r = {0};
        if (tl_read_form(reader, NULL, entry, "a level's record", TL_FORM(RECORD_FIELDS, &r)))
            profile_add_win(p, entry->key, r.ticks, r.shots);
    }
    for (const tl_json *name = found.learned ? found.learned->first : NULL; name; name = name->next)
        for (action a = 0; a < ACTION_COUNT; a++)
            p->learned[a] |= name->kind == TL_JSON_STRING && tl_same_word(name->string, ACTIONS[a].name);
}

// Whatever is sound in a damaged file is still used.
static void load_file(profile *p, const char *folder, const char *name,
                      void (*read)(profile *, const tl_reader *, const tl_json *)) {
    tl_arena arena = {0};
    tl_report report = {0};
    tl_text path = {0};
    tl_reader reader;
    file_bytes contents = {0};
    tl_text_format(&path, "%s%s", folder, name);
    if (file_exists(tl_text_string(&path))) {
        const char *failure = file_read(tl_text_string(&path), TL_MAX_FILE_BYTES, &arena, &contents);
        const tl_json *root =
            failure ? NULL : tl_reader_open(&reader, &arena, &(tl_file){name, contents.bytes, contents.size}, &report);
        if (root && tl_read_version(&reader, root, "file", VERSION))
            read(p, &reader, root);
        if ((failure || report.findings.count) &&
            !file_set_aside(tl_text_string(&path),
                            failure ? failure : tl_text_string(&report.findings.items[0].message)))
            p->folder = NULL;
    }
    tl_text_free(&path);
    tl_report_free(&report);
    tl_arena_free(&arena);
}

void profile_load(profile *p, const char *folder) {
    *p = (profile){.settings = settings_default()};
    if (!folder)
        return;
    p->folder = tl_arena_string(&p->arena, folder, strlen(folder));
    load_file(p, folder, "settings.json", read_settings);
    load_file(p, folder, "progress.json", read_progress);
}

void profile_free(profile *p) {
    free(p->records.items);
    tl_arena_free(&p->arena);
}

// ---- Writing

static tl_text begin_file(void) {
    tl_text out = {0};
    tl_json_open(&out, NULL, '{');
    tl_json_put_int(&out, "version", VERSION);
    return out;
}

static bool finish_file(const profile *p, const char *name, tl_text *out) {
    tl_text path = {0};
    tl_text_add(out, "}\n");
    tl_text_format(&path, "%s%s", p->folder ? p->folder : "", name);
    const bool saved = p->folder && file_write_text(tl_text_string(&path), out);
    tl_text_free(&path);
    tl_text_free(out);
    return saved;
}

bool profile_save_settings(const profile *p) {
    const settings *s = &p->settings;
    tl_text out = begin_file();
    tl_json_put_bool(&out, "full_screen", s->full_screen);
    tl_json_put_bool(&out, "reduced_motion", s->reduced_motion);
    tl_json_put_string(&out, "quality", QUALITIES[s->quality]);
    tl_json_put_int(&out, "effects_volume", s->effects_volume);
    tl_json_put_int(&out, "music_volume", s->music_volume);
    tl_json_open(&out, "keys", '{');
    for (action a = 0; a < ACTION_COUNT; a++)
        tl_json_put_int(&out, ACTIONS[a].name, (int)s->keys[a]);
    tl_json_close(&out, '}');
    return finish_file(p, "settings.json", &out);
}

bool profile_save_progress(const profile *p) {
    tl_text out = begin_file();
    tl_json_open(&out, "levels", '{');
    for (int i = 0; i < p->records.count; i++) {
        tl_json_open(&out, p->records.items[i].level, '{');
        tl_json_put_int(&out, "ticks", p->records.items[i].ticks);
        tl_json_put_int(&out, "shots", p->records.items[i].shots);
        tl_json_close(&out, '}');
    }
    tl_json_close(&out, '}');
    tl_json_open(&out, "learned", '[');
    for (action a = 0; a < ACTION_COUNT; a++)
        if (p->learned[a])
            tl_json_put_string(&out, NULL, ACTIONS[a].name);
    tl_json_close(&out, ']');
    return finish_file(p, "progress.json", &out);
}

// ---- Records

const record *profile_record(const profile *p, const char *level_path) {
    for (int i = 0; i < p->records.count; i++)
        if (strcmp(p->records.items[i].level, path_file_name(level_path)) == 0)
            return &p->records.items[i];
    return NULL;
}

void profile_add_win(profile *p, const char *level_path, int ticks, int shots) {
    const record *old = profile_record(p, level_path);
    const char *name =
        old ? old->level : tl_arena_string(&p->arena, path_file_name(level_path), strlen(path_file_name(level_path)));
    if (old)
        p->records.items[old - p->records.items] =
            (record){name, tl_min_int(ticks, old->ticks), tl_min_int(shots, old->shots)};
    else if (name)
        (void)TL_PUSH(p->records, ((record){name, ticks, shots}));
}
