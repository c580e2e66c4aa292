// The browser plays the sounds, in web/speaker.js.
#include "platform/speaker.h"

#include "platform/web/calls.h"

#include <stdlib.h>

struct speaker {
    float track_levels[BUS_COUNT][SPEAKER_LAYERS]; // as last sent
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
    for (int bus = 0; bus < BUS_COUNT; bus++)
        speaker_start_tracks(s, (speaker_bus)bus, &(speaker_tracks){0});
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

void speaker_start_tracks(speaker *s, speaker_bus bus, const speaker_tracks *tracks) {
    if (!s)
        return;
    for (int i = 0; i < tracks->count; i++) {
        s->track_levels[bus][i] = tracks->level;
        js_add_track(tracks->oggs[i].bytes, tracks->oggs[i].size, tracks->level);
    }
    js_start_tracks((int)bus, tracks->once);
}

void speaker_set_track_level(speaker *s, speaker_bus bus, int layer, float level) {
    if (!s || level == s->track_levels[bus][layer])
        return;
    js_set_track_level((int)bus, layer, level);
    s->track_levels[bus][layer] = level;
}
