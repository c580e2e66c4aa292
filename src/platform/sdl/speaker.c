#include "platform/speaker.h"

#include "platform/os/system.h"
#include "platform/sdl/track.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>

// Each clip has a channel of its own for looping, and sounds that play once share the other channels.
enum { SHARED_CHANNELS = 24, SHARED_GROUP = 1, BUFFER_FRAMES = 512 };

static const float LIMITER_KNEE = 0.75f, LIMITER_CEILING = 0.99f;

typedef struct layers {
    track *tracks[SPEAKER_LAYERS]; // or NULL
} layers;

struct speaker {
    SDL_mutex *lock; // held while the tracks are mixed or exchanged
    layers playing[BUS_COUNT], fading[BUS_COUNT];
    int clip_count;
    Mix_Chunk clips[];
};

static void close_layers(const layers *l) {
    for (int i = 0; i < SPEAKER_LAYERS; i++)
        track_close(l->tracks[i]);
}

static void mix_layers(const layers *l, int16_t *samples, int frames) {
    for (int i = 0; i < SPEAKER_LAYERS; i++)
        if (l->tracks[i])
            track_mix(l->tracks[i], samples, frames);
}

// SDL_mixer calls it on the audio thread, with silence.
static void mix_tracks(void *opened, Uint8 *stream, int bytes) {
    const speaker *s = opened;
    const int frames = bytes / (2 * (int)sizeof(int16_t));
    SDL_LockMutex(s->lock);
    for (int bus = 0; bus < BUS_COUNT; bus++) {
        mix_layers(&s->playing[bus], (int16_t *)stream, frames);
        mix_layers(&s->fading[bus], (int16_t *)stream, frames);
    }
    SDL_UnlockMutex(s->lock);
}

// SDL_mixer calls it with the finished mix, which was made quieter by the headroom so as to fit in 16 bits.
static void limit(void *unused, Uint8 *stream, int bytes) {
    (void)unused;
    const float room = LIMITER_CEILING - LIMITER_KNEE;
    int16_t *samples = (int16_t *)stream;
    for (int i = 0; i < bytes / (int)sizeof(int16_t); i++) {
        const float value = (float)samples[i] * SPEAKER_HEADROOM / SDL_MAX_SINT16, over = fabsf(value) - LIMITER_KNEE;
        const float limited = over > 0 ? copysignf(LIMITER_KNEE + room * tanhf(over / room), value) : value;
        samples[i] = (int16_t)lrintf(limited * SDL_MAX_SINT16);
    }
}

// With no sound card, ALSA prints a page of complaints. Having none is no error here.
static bool open_quietly(void) {
    const int saved = system_mute_stderr();
    bool opened = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (opened)
        opened = Mix_OpenAudioDevice(SPEAKER_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    system_restore_stderr(saved);
    return opened;
}

speaker *speaker_open(int clip_count) {
    speaker *s = calloc(1, sizeof *s + (size_t)clip_count * sizeof(Mix_Chunk));
    if (!s)
        return NULL;
    s->lock = SDL_CreateMutex();
    if (!s->lock || !open_quietly()) {
        SDL_DestroyMutex(s->lock);
        free(s);
        return NULL;
    }
    s->clip_count = clip_count;
    Mix_AllocateChannels(clip_count + SHARED_CHANNELS);
    Mix_GroupChannels(clip_count, clip_count + SHARED_CHANNELS - 1, SHARED_GROUP);
    Mix_HookMusic(mix_tracks, s);
    Mix_SetPostMix(limit, NULL);
    return s;
}

void speaker_close(speaker *s) {
    if (!s)
        return;
    Mix_HookMusic(NULL, NULL);
    for (int bus = 0; bus < BUS_COUNT; bus++) {
        close_layers(&s->playing[bus]);
        close_layers(&s->fading[bus]);
    }
    SDL_DestroyMutex(s->lock);
    Mix_HaltChannel(-1);
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    for (int i = 0; i < s->clip_count; i++)
        free(s->clips[i].abuf);
    free(s);
}

void speaker_load(speaker *s, int clip, const float *samples, int count) {
    if (!s || count <= 0)
        return;
    Sint16 *frames = calloc((size_t)count, 2 * sizeof(Sint16));
    if (!frames)
        return;
    for (size_t i = 0; i < (size_t)count; i++) {
        const Sint16 sample = (Sint16)(SDL_clamp(samples[i], -1, 1) * SDL_MAX_SINT16 / SPEAKER_HEADROOM);
        frames[2 * i] = sample;
        frames[2 * i + 1] = sample;
    }
    s->clips[clip] = (Mix_Chunk){
        .abuf = (Uint8 *)frames, .alen = (Uint32)((size_t)count * 2 * sizeof(Sint16)), .volume = MIX_MAX_VOLUME};
}

static void set_level(int channel, loudness level) {
    Mix_SetPanning(channel, (Uint8)(255 * SDL_clamp(level.left, 0, 1)), (Uint8)(255 * SDL_clamp(level.right, 0, 1)));
}

void speaker_play(speaker *s, int clip, loudness level) {
    if (!s || !s->clips[clip].abuf)
        return;
    int channel = Mix_GroupAvailable(SHARED_GROUP);
    if (channel < 0) // every channel is busy, so the oldest sound is cut off
        channel = Mix_GroupOldest(SHARED_GROUP);
    if (channel < 0)
        return;
    Mix_HaltChannel(channel); // first, since halting clears the panning
    set_level(channel, level);
    Mix_PlayChannel(channel, &s->clips[clip], 0);
}

void speaker_loop(speaker *s, int clip, loudness level) {
    if (!s || !s->clips[clip].abuf)
        return;
    set_level(clip, level);
    if (!Mix_Playing(clip))
        Mix_PlayChannel(clip, &s->clips[clip], -1);
}

// The files are opened and closed outside the lock, so that the other buses play on meanwhile.
void speaker_start_tracks(speaker *s, speaker_bus bus, const speaker_tracks *tracks) {
    if (!s)
        return;
    layers fresh = {0};
    for (int i = 0; i < tracks->count; i++)
        fresh.tracks[i] = track_open(tracks->oggs[i], tracks->once, tracks->level / SPEAKER_HEADROOM);
    SDL_LockMutex(s->lock);
    const layers faded = s->fading[bus];
    s->fading[bus] = s->playing[bus];
    s->playing[bus] = fresh;
    for (int i = 0; i < SPEAKER_LAYERS; i++)
        if (s->fading[bus].tracks[i])
            track_fade_out(s->fading[bus].tracks[i]);
    SDL_UnlockMutex(s->lock);
    close_layers(&faded);
}

void speaker_set_track_level(speaker *s, speaker_bus bus, int layer, float level) {
    if (s && s->playing[bus].tracks[layer])
        track_set_level(s->playing[bus].tracks[layer], level / SPEAKER_HEADROOM);
}
