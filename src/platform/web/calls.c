#include "platform/web/calls.h"

#include <emscripten.h>

bool js_add_result(int size, tl_text *out) {
    if (size < 0)
        return false;
    if (!TL_RESERVE(out->bytes, size + 1)) {
        out->exhausted = true;
        return false;
    }
    js_take_result(out->bytes.items + out->bytes.count);
    out->bytes.count += size;
    out->bytes.items[out->bytes.count] = '\0';
    return true;
}

// The bodies are JavaScript. Module.page is made in web/game.js.
// clang-format off
EM_JS(void, js_take_result, (void *out), { HEAPU8.set(Module.page.takeResult(), out); })

EM_JS(int, js_file_read, (const char *path), { return Module.page.give(Module.page.files.read(UTF8ToString(path))); })
EM_JS(bool, js_file_write, (const char *path, const char *bytes, size_t size), {
    return Module.page.files.write(UTF8ToString(path), HEAPU8.slice(bytes, bytes + size));
})
EM_JS(int, js_file_edition, (const char *path), { return Module.page.files.edition(UTF8ToString(path)); })
EM_JS(int, js_plain_path, (const char *path), { return Module.page.give(Module.page.files.plain(UTF8ToString(path))); })
EM_JS(void, js_file_remove, (const char *path), { Module.page.files.remove(UTF8ToString(path)); })
EM_JS(int, js_folder_list, (const char *path), {
    return Module.page.give(Module.page.files.list(UTF8ToString(path)).map((name) => name + String.fromCharCode(0)).join(""));
})
EM_JS(bool, js_fetch_asset, (const char *path), { return Module.page.later.request(UTF8ToString(path)); })
EM_JS(int, js_asset_arrivals, (void), { return Module.page.later.arrivals(); })
EM_JS(int, js_base64_encode, (const char *bytes, size_t size), {
    return Module.page.give(btoa(Module.page.files.toCharacters(HEAPU8.subarray(bytes, bytes + size))));
})
EM_JS(int, js_base64_decode, (const char *text), {
    return Module.page.give(Module.page.files.fromCharacters(atob(UTF8ToString(text))));
})
EM_JS(bool, js_lock_take, (const char *name), { return Module.page.locks.take(UTF8ToString(name)); })
EM_JS(void, js_lock_release, (const char *name), { Module.page.locks.release(UTF8ToString(name)); })

EM_JS(void, js_fit_canvas, (void), { Module.page.display.fit(); })
EM_JS(int, js_canvas_width, (void), { return Module.page.display.width(); })
EM_JS(int, js_canvas_height, (void), { return Module.page.display.height(); })
EM_JS(float, js_refresh_seconds, (void), { return Module.page.display.refreshSeconds(); })
EM_JS(bool, js_is_hidden, (void), { return Module.page.display.isHidden(); })
EM_JS(void, js_set_title, (const char *title), { Module.page.display.setTitle(UTF8ToString(title)); })
EM_JS(void, js_set_full_screen, (bool full), { Module.page.display.setFullScreen(Boolean(full)); })
EM_JS(void, js_show_pointer, (bool shown), { Module.page.display.showPointer(Boolean(shown)); })
EM_JS(void, js_set_typing, (bool typing), { Module.page.keyboard.setTyping(Boolean(typing)); })
EM_JS(int, js_key_name, (int key), { return Module.page.give(Module.page.keyboard.keyName(key)); })
EM_JS(void, js_cover, (const char *words), { Module.page.cover(UTF8ToString(words)); })

EM_JS(bool, js_next_event, (void), {
    Module.event = Module.page.queue.shift();
    return Boolean(Module.event);
})
EM_JS(double, js_event_number, (const char *member), { return Number(Module.event[UTF8ToString(member)]); })
EM_JS(int, js_event_text, (const char *member), { return Module.page.give(Module.event[UTF8ToString(member)]); })
EM_JS(bool, js_read_pad, (int index, float *values, int count), {
    const pad = Module.page.pads.read(index);
    if (pad)
        HEAPF32.set(pad.subarray(0, count), values / 4);
    return Boolean(pad);
})

EM_JS(void, js_choose_files, (void), { Module.page.opening.chooseFiles(); })
EM_JS(void, js_download, (const char *name, const char *bytes, size_t size), {
    Module.page.opening.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
})
EM_JS(void, js_set_edited_path, (const char *path), { Module.page.opening.setEditedPath(UTF8ToString(path)); })
EM_JS(void, js_set_pack_path, (const char *path), { Module.page.opening.setPackPath(UTF8ToString(path)); })
EM_JS(int, js_site, (void), { return Module.page.give(Module.page.opening.site()); })
EM_JS(void, js_copy, (const char *text), { Module.page.opening.copy(UTF8ToString(text)); })

EM_JS(int, js_render_text, (const char *text, int size, int max_side, int *sizes), {
    const drawn = Module.page.text.render(UTF8ToString(text), size, max_side);
    if (drawn)
        HEAP32.set([drawn.width, drawn.height, drawn.textWidth, drawn.textHeight], sizes / 4);
    return Module.page.give(drawn && drawn.pixels);
})

EM_JS(void, js_load_clip, (int clip, const float *samples, int count, int rate), {
    Module.page.speaker.load(clip, HEAPF32.subarray(samples / 4, samples / 4 + count), rate);
})
EM_JS(void, js_play_clip, (int clip, float left, float right), { Module.page.speaker.play(clip, left, right); })
EM_JS(bool, js_loop_clip, (int clip, float left, float right), { return Module.page.speaker.loop(clip, left, right); })
EM_JS(void, js_add_track, (const char *ogg, size_t size, float level), { Module.page.speaker.addTrack(HEAPU8.slice(ogg, ogg + size).buffer, level); })
EM_JS(void, js_start_tracks, (int bus, bool once), { Module.page.speaker.startTracks(bus, Boolean(once)); })
EM_JS(void, js_set_track_level, (int bus, int layer, float level), { Module.page.speaker.setTrackLevel(bus, layer, level); })
