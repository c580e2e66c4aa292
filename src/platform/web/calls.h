// The calls that the browser's back end makes into JavaScript. Each passes straight to a function in web/, beside the
// project's src/, which says what it does.
//
// A call that gives bytes returns how many, or -1 for none. js_take_result then copies them.
#pragma once

#include "core/text.h"

void js_take_result(void *out);
// Adds the result to some text. False if there is none.
bool js_add_result(int size, tl_text *out);

// ---- files.js, later.js and locks.js
int js_file_read(const char *path);
bool js_file_write(const char *path, const char *bytes, size_t size);
int js_file_edition(const char *path);
int js_plain_path(const char *path);
void js_file_remove(const char *path);
int js_folder_list(const char *path); // each name is followed by a zero
bool js_fetch_asset(const char *path);
int js_asset_arrivals(void);
int js_base64_encode(const char *bytes, size_t size);
int js_base64_decode(const char *text);
bool js_lock_take(const char *name);
void js_lock_release(const char *name);

// ---- display.js, keyboard.js and elements.js
void js_fit_canvas(void);
int js_canvas_width(void);
int js_canvas_height(void);
float js_refresh_seconds(void);
bool js_is_hidden(void);
void js_set_title(const char *title);
void js_set_full_screen(bool full);
void js_show_pointer(bool shown);
void js_set_typing(bool typing);
int js_key_name(int key);
void js_cover(const char *words);

// ---- events.js and pads.js. The two after js_next_event read its members; a missing number is NaN
bool js_next_event(void);
double js_event_number(const char *member);
int js_event_text(const char *member);
bool js_read_pad(int index, float *values, int count);

// ---- opening.js
void js_choose_files(void);
void js_download(const char *name, const char *bytes, size_t size);
void js_set_edited_path(const char *path);
void js_set_pack_path(const char *path);
int js_site(void);
void js_copy(const char *text);

// ---- text.js. It sets the picture's width and height and then the text's, and gives the pixels
int js_render_text(const char *text, int size, int max_side, int sizes[4]);

// ---- speaker.js
void js_load_clip(int clip, const float *samples, int count, int rate);
void js_play_clip(int clip, float left, float right);
bool js_loop_clip(int clip, float left, float right);
void js_add_track(const char *ogg, size_t size, float level);
void js_start_tracks(int bus, bool once);
void js_set_track_level(int bus, int layer, float level);
