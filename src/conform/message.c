#include "conform/message.h"

#include "json/reader.h"

bool message_parse(message *m) {
    tl_report report = {0};
    tl_reader reader;
    const tl_file file = {"", tl_text_string(&m->text), (size_t)m->text.bytes.count};
    const tl_json *value = tl_reader_open(&reader, &m->arena, &file, &report);
    m->root = value && value->kind == TL_JSON_OBJECT && !report.errors ? value : NULL;
    tl_report_free(&report);
    return m->root != NULL;
}

void message_put(const message *m, const char *key, const tl_json *value, tl_text *out) {
    tl_json_put_raw(out, key, "");
    tl_text_add_bytes(out, tl_text_string(&m->text) + value->start, value->end - value->start);
}

void message_free(message *m) {
    tl_text_free(&m->text);
    tl_arena_free(&m->arena);
    *m = (message){0};
}
