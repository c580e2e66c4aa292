// The browser plays the sounds, in web/speaker.js.
#include "platform/speaker.h"

#include "platform/web/calls.h"

#include <stdlib.h>

struct speaker {
    float track_levels[SPEAKER_TRACKS]; // as last sent
    int clip_count;
    loudness loop_levels[]; // as last sent, by clip
};

speaker *speaker_open(int clip_count) {
    speaker *s = calloc(1, sizeof *s + (size_t)clip_count * sizeof(loudness));
    if (s)
        s->clip_count = clip_count;
    return s;
}

void speaker_close(speaker *s) {
    for (int i = 0; s && i < s->clip_count; i++)
        speaker_loop(s, i, (loudness){0});
    speaker_start_tracks(s, NULL, 0);
    free(s);
}

void speaker_load(speaker *s, int clip, const float *samples, int count) {
    if (s && count > 0)
        js_load_clip(clip, samples, count, SPEAKER_RATE);
}

void speaker_play(speaker *s, int clip, loudness level) {
    if (s)
        js_play_clip(clip, level.left, level.right);
}

// The browser keeps a list of a level's changes, so only real ones are sent.
void speaker_loop(speaker *s, int clip, loudness level) {
    if (!s || (level.left == s->loop_levels[clip].left && level.right == s->loop_levels[clip].right))
        return;
    if (js_loop_clip(clip, level.left, level.right))
        s->loop_levels[clip] = level;
}

void speaker_start_tracks(speaker *s, const file_bytes *oggs, int count) {
    if (!s)
        return;
    for (int i = 0; i < SPEAKER_TRACKS; i++)
        s->track_levels[i] = 0;
    for (int i = 0; i < count; i++)
        js_add_track(oggs[i].bytes, oggs[i].size);
    js_start_tracks();
}

void speaker_set_track_level(speaker *s, int index, float level) {
    if (!s || level == s->track_levels[index])
        return;
    js_set_track_level(index, level);
    s->track_levels[index] = level;
}
