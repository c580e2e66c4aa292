#include "content/text_file.h"

#include "content/content_file.h"
#include "platform/charset.h"

#include <string.h>

static const char NO_MEMORY[] = "there is not enough memory";

static const struct {
    const char *mark;
    const char *charset; // NULL if it needs no conversion
} ENCODINGS[] = {
    [ENCODING_UTF8] = {"", NULL},
    [ENCODING_UTF8_MARKED] = {TL_UTF8_MARK, NULL},
    [ENCODING_UTF16_LE] = {"\xFF\xFE", "UTF-16LE"},
    [ENCODING_UTF16_BE] = {"\xFE\xFF", "UTF-16BE"},
};

text_encoding text_file_encoding(const tl_file *file) {
    for (text_encoding e = ENCODING_UTF8_MARKED; e <= ENCODING_UTF16_BE; e++) {
        const size_t length = strlen(ENCODINGS[e].mark);
        if (file->size >= length && memcmp(file->bytes, ENCODINGS[e].mark, length) == 0)
            return e;
    }
    return ENCODING_UTF8;
}

// A file over the limit is left as it is, for its reader to refuse: it has been cut short, and would shrink to fit.
const char *text_file_to_utf8(tl_arena *arena, tl_file *file) {
    const char *charset = ENCODINGS[text_file_encoding(file)].charset;
    if (!charset || file->size > TL_MAX_FILE_BYTES)
        return NULL;
    const file_bytes whole_units = {file->bytes, file->size - file->size % 2}; // a tool may have added a one-byte \n
    const char *failure = NULL;
    tl_text utf8 = {0};
    if (charset_convert(charset, "UTF-8", whole_units, &utf8)) {
        file->size = (size_t)utf8.bytes.count;
        file->bytes = tl_arena_string(arena, utf8.bytes.items, file->size);
        if (!file->bytes)
            failure = NO_MEMORY;
    } else {
        failure =
            utf8.exhausted ? NO_MEMORY : "it is marked as UTF-16, but has half of a character; save it again as UTF-8";
    }
    tl_text_free(&utf8);
    return failure;
}

const char *text_file_read(const char *path, tl_arena *arena, tl_file *file) {
    file_bytes contents;
    const char *failure = content_read(path, TL_MAX_FILE_BYTES, arena, &contents);
    const char *kept_path = tl_arena_string(arena, path, strlen(path));
    *file = (tl_file){kept_path, contents.bytes, contents.size};
    if (failure)
        return failure;
    if (!kept_path)
        return NO_MEMORY;
    return text_file_to_utf8(arena, file);
}

bool text_file_encode(const char *text, text_encoding encoding, tl_text *out) {
    tl_text_add(out, ENCODINGS[encoding].mark);
    if (ENCODINGS[encoding].charset)
        return charset_convert("UTF-8", ENCODINGS[encoding].charset, (file_bytes){text, strlen(text)}, out);
    tl_text_add(out, text);
    return true;
}
