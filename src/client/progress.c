#include "client/progress.h"

#include "json/write.h"

#include <stdlib.h>
#include <string.h>

typedef struct sections {
    const tl_json *version, *levels, *learned;
    const char *last_played;
} sections;

static const tl_field SECTION_FIELDS[] = {
    {TL_FIELD(sections, version, ANYTHING), ""},
    {TL_FIELD(sections, levels, OBJECT), ""},
    {TL_FIELD(sections, learned, LIST), ""},
    {TL_FIELD(sections, last_played, TEXT), ""},
};
static const tl_field RECORD_FIELDS[] = {
    {TL_FIELD(record, ticks, INT), "", .high = 2e9f},
    {TL_FIELD(record, shots, INT), "", .high = 2e9f},
    {TL_FIELD(record, reel, BOOL), ""},
};

void progress_free(progress *p) {
    free(p->records.items);
    tl_arena_free(&p->arena);
    *p = (progress){0};
}

// ---- Records

static const char *copy_key(progress *p, const char *level_key) {
    return tl_arena_string(&p->arena, level_key, strlen(level_key));
}

static int by_level(const void *a, const void *b) {
    return strcmp(((const record *)a)->level, ((const record *)b)->level);
}

// Call sort_records afterwards.
static void append_record(progress *p, record added) {
    added.level = copy_key(p, added.level);
    if (!added.level)
        return; // the arena has noted that it is exhausted
    if (!TL_PUSH(p->records, added))
        p->arena.exhausted = true;
}

// Two records of one level become one, with the best of each figure.
static void sort_records(progress *p) {
    if (!p->records.count)
        return;
    qsort(p->records.items, (size_t)p->records.count, sizeof(record), by_level);
    record *last = p->records.items;
    for (const record *next = last + 1; next < p->records.items + p->records.count; next++) {
        if (by_level(last, next) != 0) {
            last++;
            *last = *next;
            continue;
        }
        last->ticks = tl_min_int(last->ticks, next->ticks);
        last->shots = tl_min_int(last->shots, next->shots);
        last->reel = last->reel || next->reel;
        if (!*last->unknown)
            last->unknown = next->unknown;
    }
    p->records.count = (int)(last - p->records.items) + 1;
}

const record *progress_record(const progress *p, const char *level_key) {
    const record wanted = {.level = level_key};
    return p->records.count ? bsearch(&wanted, p->records.items, (size_t)p->records.count, sizeof(record), by_level)
                            : NULL;
}

void progress_add_win(progress *p, const char *level_key, int ticks, int shots) {
    append_record(p, (record){.level = level_key, .ticks = ticks, .shots = shots, .unknown = ""});
    sort_records(p);
}

void progress_add_reel(progress *p, const char *level_key) {
    append_record(p, (record){.level = level_key, .ticks = NO_FIGURE, .shots = NO_FIGURE, .reel = true, .unknown = ""});
    sort_records(p);
}

void progress_set_last_played(progress *p, const char *level_key) {
    p->last_played = copy_key(p, level_key);
}

void progress_merge(progress *p, const progress *from) {
    for (int i = 0; i < from->records.count; i++) {
        record added = from->records.items[i];
        added.unknown = ""; // the text belongs to `from`
        append_record(p, added);
    }
    sort_records(p);
    for (action a = 0; a < ACTION_COUNT; a++)
        if (from->learned[a])
            p->learned[a] = true;
}

// ---- The file

static void read_records(saved_file *file, const tl_json *levels, progress *p) {
    TL_JSON_EACH (entry, levels) {
        record r = {.level = entry->key, .ticks = NO_FIGURE, .shots = NO_FIGURE};
        r.unknown = saved_file_read_object(file, entry, &TL_FORM(RECORD_FIELDS, &r), 1, &p->arena);
        if (r.ticks != NO_FIGURE || r.shots != NO_FIGURE || r.reel)
            append_record(p, r);
        else if (entry->kind == TL_JSON_OBJECT)
            tl_read_error(&file->reader, entry, "a level's record needs \"ticks\" and \"shots\"");
    }
    sort_records(p);
}

static void read_learned(saved_file *file, const tl_json *list, progress *p) {
    tl_text unknown = {0};
    TL_JSON_EACH (name, list) {
        action a = 0;
        while (a < ACTION_COUNT && !tl_same_word(tl_json_string_or(name, ""), ACTIONS[a].name))
            a++;
        if (a < ACTION_COUNT)
            p->learned[a] = true;
        else
            saved_file_copy(file, name, &unknown);
    }
    p->unknown_learned = tl_arena_string(&p->arena, tl_text_string(&unknown), (size_t)unknown.bytes.count);
    tl_text_free(&unknown);
}

void progress_read(saved_file *file, progress *p) {
    sections found = {0};
    *p = (progress){0};
    p->unknown = saved_file_read_object(file, file->root, &TL_FORM(SECTION_FIELDS, &found), 1, &p->arena);
    if (found.levels)
        read_records(file, found.levels, p);
    if (found.learned)
        read_learned(file, found.learned, p);
    if (found.last_played)
        progress_set_last_played(p, found.last_played);
}

static void write_record(const record *r, tl_text *out) {
    tl_json_open(out, r->level, '{');
    if (r->ticks != NO_FIGURE)
        tl_json_put_int(out, "ticks", r->ticks);
    if (r->shots != NO_FIGURE)
        tl_json_put_int(out, "shots", r->shots);
    if (r->reel)
        tl_json_put_bool(out, "reel", true);
    saved_file_close_with(r->unknown, '}', out);
}

void progress_write(const progress *p, tl_text *out) {
    tl_json_open(out, NULL, '{');
    tl_json_put_int(out, "version", SAVED_FILE_VERSION);
    tl_json_open(out, "levels", '{');
    for (int i = 0; i < p->records.count; i++)
        write_record(&p->records.items[i], out);
    tl_json_close(out, '}');
    tl_json_open(out, "learned", '[');
    for (action a = 0; a < ACTION_COUNT; a++)
        if (p->learned[a])
            tl_json_put_string(out, NULL, ACTIONS[a].name);
    saved_file_close_with(p->unknown_learned, ']', out);
    if (p->last_played)
        tl_json_put_string(out, "last_played", p->last_played);
    saved_file_close_with(p->unknown, '}', out);
    tl_text_add(out, "\n");
    if (p->arena.exhausted) // so that a file with wins missing is never written
        out->exhausted = true;
}
