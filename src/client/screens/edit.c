// The editor, as a screen. editing.c opens and closes it.
#include "client/editing.h"
#include "client/reloading.h"
#include "client/screens/screens.h"
#include "ui/plot.h"

// A finger is the left mouse button.
static window_event as_mouse(window_event event) {
    if (event.type == WINDOW_FINGER_MOVED)
        return (window_event){.type = WINDOW_POINTER_MOVED, .pointer = event.pointer};
    if (window_event_is_finger(&event))
        return (window_event){.type = event.type == WINDOW_FINGER_DOWN ? WINDOW_KEY_DOWN : WINDOW_KEY_UP,
                              .key = KEY_MOUSE_LEFT,
                              .pointer = event.pointer};
    return event;
}

void edit_screen_event(session *s, const window_event *event) {
    const window_event mouse_or_key = as_mouse(*event);
    s->editor->by_finger = window_event_is_finger(event);
    editor_event(s->editor, &mouse_or_key);
    if (s->editor->drag.kind == DRAG_NONE)
        reload_edits(s);
    if (!s->quit)
        editing_handle_request(s);
}

// The editor itself is advanced by editing_advance, which also runs during a play test.
void edit_screen_update(session *s, double seconds) {
    (void)seconds;
    audio_tick(&s->audio, NULL);
}

bool edit_screen_draw(session *s, double seconds) {
    (void)seconds;
    const render_frame to_draw = {.game = s->playthrough.game,
                                  .anim = &s->playthrough.anim,
                                  .alpha = 1,
                                  .camera = editor_view(s->editor),
                                  .calm = true};
    const frame_options options = {.width = s->width,
                                   .height = s->height,
                                   .recursion = 1,
                                   .high_quality = session_high_quality(s),
                                   .near_distance = plot_near_distance(&to_draw.camera, s->editor->centre),
                                   .window_width = s->width,
                                   .window_height = s->height};
    if (!renderer_draw(s->renderer, &to_draw, &options))
        return false;
    editor_draw(s->editor, renderer_canvas(s->renderer));
    return true;
}
