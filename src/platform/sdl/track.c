#define OV_EXCLUDE_STATIC_CALLBACKS
#include "platform/sdl/track.h"

#include "platform/speaker.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

enum { CHUNK_FRAMES = 512, FULL_LEVEL = 1 << 15 };
// The share of the way to its level that the gain goes in each frame.
static const float EASING = 0.001f, FADE_OUT_EASING = 0.0001f;
static const float SILENT = 1e-5f;

struct track {
    OggVorbis_File decoder;
    SDL_RWops *file;
    SDL_AudioStream *converter;
    SDL_atomic_t level;
    float gain;
    bool once, fading_out;
    char bytes[];
};

static size_t read_file(void *out, size_t size, size_t count, void *file) {
    return SDL_RWread(file, out, size, count);
}

static int seek_file(void *file, ogg_int64_t offset, int whence) {
    return SDL_RWseek(file, offset, whence) < 0 ? -1 : 0;
}

static long tell_file(void *file) {
    return (long)SDL_RWtell(file);
}

track *track_open(file_bytes ogg, bool once, float level) {
    track *t = calloc(1, sizeof *t + ogg.size);
    if (!t)
        return NULL;
    t->once = once;
    t->gain = level;
    track_set_level(t, level);
    memcpy(t->bytes, ogg.bytes, ogg.size);
    t->file = SDL_RWFromConstMem(t->bytes, (int)ogg.size);
    const ov_callbacks from_memory = {.read_func = read_file, .seek_func = seek_file, .tell_func = tell_file};
    if (t->file && ov_open_callbacks(t->file, &t->decoder, NULL, 0, from_memory) == 0) {
        const vorbis_info *info = ov_info(&t->decoder, -1);
        t->converter =
            SDL_NewAudioStream(AUDIO_S16LSB, (Uint8)info->channels, (int)info->rate, AUDIO_F32SYS, 2, SPEAKER_RATE);
    }
    if (t->converter)
        return t;
    track_close(t);
    return NULL;
}

void track_close(track *t) {
    if (!t)
        return;
    SDL_FreeAudioStream(t->converter);
    ov_clear(&t->decoder);
    if (t->file)
        SDL_RWclose(t->file);
    free(t);
}

void track_set_level(track *t, float level) {
    SDL_AtomicSet(&t->level, (int)(SDL_clamp(level, 0, 1) * FULL_LEVEL));
}

void track_fade_out(track *t) {
    t->fading_out = true;
    track_set_level(t, 0);
}

// False if there is no more.
static bool decode_more(track *t) {
    char decoded[4096];
    long size = ov_read(&t->decoder, decoded, sizeof decoded, 0, 2, 1, NULL);
    if (size <= 0 && !t->once && ov_pcm_seek(&t->decoder, 0) == 0)
        size = ov_read(&t->decoder, decoded, sizeof decoded, 0, 2, 1, NULL);
    if (size <= 0)
        return false;
    return SDL_AudioStreamPut(t->converter, decoded, (int)size) == 0;
}

static void mix_chunk(track *t, int16_t *samples, int frames) {
    float chunk[2 * CHUNK_FRAMES] = {0};
    const int bytes = 2 * frames * (int)sizeof(float);
    if (t->fading_out && t->gain < SILENT)
        return;
    while (SDL_AudioStreamAvailable(t->converter) < bytes) {
        if (!decode_more(t)) {
            SDL_AudioStreamFlush(t->converter);
            break;
        }
    }
    SDL_AudioStreamGet(t->converter, chunk, bytes);
    const float level = (float)SDL_AtomicGet(&t->level) / FULL_LEVEL;
    for (int i = 0; i < 2 * frames; i++) {
        if (i % 2 == 0)
            t->gain += (level - t->gain) * (t->fading_out ? FADE_OUT_EASING : EASING);
        const int sum = samples[i] + (int)(chunk[i] * t->gain * SDL_MAX_SINT16);
        samples[i] = (int16_t)SDL_clamp(sum, SDL_MIN_SINT16, SDL_MAX_SINT16);
    }
}

void track_mix(track *t, int16_t *samples, int frames) {
    for (int done = 0; done < frames; done += CHUNK_FRAMES)
        mix_chunk(t, samples + (ptrdiff_t)2 * done, SDL_min(frames - done, CHUNK_FRAMES));
}
