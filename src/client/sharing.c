#include "client/sharing.h"

#include "content/link.h"
#include "content/solution.h"
#include "content/text_file.h"
#include "platform/log.h"
#include "platform/page.h"
#include "platform/paths.h"

static const char *level_text(const session *s) {
    return s->editor ? tl_text_string(&s->editor->document.committed) : s->level->source.text;
}

static void say(session *s, const char *notice) {
    if (s->screen == SCREEN_EDIT)
        editor_say(s->editor, notice);
    else
        session_say(s, notice);
}

// The editor's own panel wraps a message, covers nothing, and is gone in a play test.
static void warn_of_last_error(session *s) {
    if (s->screen != SCREEN_EDIT) {
        session_warn_of_last_error(s);
        return;
    }
    tl_text sentence = {0};
    tl_text_format(&sentence, "No link was copied: %s", log_last_error());
    editor_warn(s->editor, tl_text_string(&sentence));
    tl_text_free(&sentence);
}

void sharing_copy_link(session *s) {
    tl_text link = {0};
    bool copied = link_make(NULL, level_text(s), tl_text_string(&s->path), &link);
    if (copied)
        copied = window_copy_text(s->window, tl_text_string(&link));
    if (copied)
        say(s, "A link that holds this level has been copied");
    else
        warn_of_last_error(s);
    tl_text_free(&link);
}

static void download_solution(session *s) {
    tl_arena arena = {0};
    tl_text path = {0};
    file_bytes contents;
    solution_path_of(tl_text_string(&s->path), &path);
    const char *failure = file_read(tl_text_string(&path), TL_MAX_FILE_BYTES, &arena, &contents);
    if (failure)
        say(s, "There is no solution yet. Win the level from the start to store one");
    else
        PAGE->download(path_file_name(tl_text_string(&path)), contents);
    tl_text_free(&path);
    tl_arena_free(&arena);
}

// The file keeps the encoding that it came with.
static void download_level(session *s) {
    tl_text bytes = {0};
    if (text_file_encode(level_text(s), s->editor->store.encoding, &bytes) && !bytes.exhausted)
        PAGE->download(path_file_name(tl_text_string(&s->path)),
                       (file_bytes){bytes.bytes.items, (size_t)bytes.bytes.count});
    else
        session_warn(s, "There is not enough memory to download the level");
    tl_text_free(&bytes);
}

void sharing_download(session *s, bool solution) {
    if (solution)
        download_solution(s);
    else
        download_level(s);
}
