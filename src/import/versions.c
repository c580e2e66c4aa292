#include "import/versions.h"

void versions_warn(const versions *v, const tl_json *at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    notes_add(v->notes, &v->edited.source, at ? at->start : 0, format, arguments);
    va_end(arguments);
}

const char *version_text(const versions *v, const version *of, const tl_json *value) {
    const char *text =
        value ? tl_arena_string(v->arena, of->source.text + value->start, (size_t)(value->end - value->start)) : NULL;
    return text ? text : "nothing";
}
