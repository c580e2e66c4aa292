#include "client/reloading.h"

#include "content/solution.h"
#include "platform/clock.h"
#include "platform/log.h"

// A level that takes longer than this to load is not loaded during a drag.
static const double QUICK_LOAD_SECONDS = 0.1;

static tl_level *read_newest(session *s) {
    const char *path = tl_text_string(&s->path);
    if (!s->editor)
        return hot_reload_load(&s->reload, path);
    s->reload.revision = s->editor->document.revision;
    return hot_reload_read_text(&s->reload, path, &s->editor->document.text);
}

void reload_level(session *s) {
    const double began = clock_seconds();
    tl_level *level = read_newest(s);
    s->reload.route_is_stale = level != NULL;
    if (level)
        session_replace_level(s, level);
    if (level && s->screen != SCREEN_EDIT)
        session_say(s, s->reload.report.warnings ? "Reloaded, with warnings. F2 lists them" : "Reloaded");
    session_refresh_editor(s);
    redraw_request(&s->redraw);
    s->reload.load_seconds = clock_seconds() - began;
}

// The solution is played only between drags, since it may be long.
void reload_edits(session *s) {
    hot_reload *l = &s->reload;
    if (!s->editor || s->quit)
        return;
    const bool dragging = s->editor->drag.kind != DRAG_NONE;
    if (l->revision != s->editor->document.revision && (!dragging || l->load_seconds < QUICK_LOAD_SECONDS))
        reload_level(s);
    if (l->route_is_stale && !dragging && !s->quit) {
        tl_route_free(&l->route);
        solution_check(s->level, tl_text_string(&s->path), &l->route, &l->report);
        l->route_is_stale = false;
    }
}

void reload_saved_files(session *s, double seconds) {
    const saved_groups saved = hot_reload_poll(&s->reload, seconds);
    if (saved.shaders || saved.level)
        redraw_request(&s->redraw);
    if (saved.shaders) {
        const bool reloaded = renderer_reload_shaders(s->renderer);
        tl_text_set(&s->reload.shader_error, reloaded ? "" : log_last_error());
    }
    if (saved.level && s->editor)
        editor_file_changed(s->editor);
    if (saved.named)
        session_reread_pack(s);
    if (saved.named || (saved.level && !s->editor))
        reload_level(s);
}
