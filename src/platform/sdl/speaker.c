#include "platform/speaker.h"

#include "platform/os/system.h"
#include "platform/sdl/track.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

// Each clip has a channel of its own for looping, and sounds that play once share the other channels.
enum { SHARED_CHANNELS = 24, SHARED_GROUP = 1, BUFFER_FRAMES = 512 };

struct speaker {
    track *tracks[SPEAKER_TRACKS];
    int clip_count;
    Mix_Chunk clips[];
};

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
    if (!open_quietly()) {
        free(s);
        return NULL;
    }
    s->clip_count = clip_count;
    Mix_AllocateChannels(clip_count + SHARED_CHANNELS);
    Mix_GroupChannels(clip_count, clip_count + SHARED_CHANNELS - 1, SHARED_GROUP);
    return s;
}

void speaker_close(speaker *s) {
    if (!s)
        return;
    speaker_start_tracks(s, NULL, 0);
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
        const Sint16 sample = (Sint16)(SDL_clamp(samples[i], -1, 1) * SDL_MAX_SINT16);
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

// SDL_mixer calls it on the audio thread, with silence.
static void mix_tracks(void *opened, Uint8 *stream, int bytes) {
    const speaker *s = opened;
    for (int i = 0; i < SPEAKER_TRACKS; i++)
        if (s->tracks[i])
            track_mix(s->tracks[i], (int16_t *)stream, bytes / (2 * (int)sizeof(int16_t)));
}

void speaker_start_tracks(speaker *s, const file_bytes *oggs, int count) {
    if (!s)
        return;
    Mix_HookMusic(NULL, NULL);
    for (int i = 0; i < SPEAKER_TRACKS; i++) {
        track_close(s->tracks[i]);
        s->tracks[i] = i < count ? track_open(oggs[i]) : NULL;
    }
    if (count)
        Mix_HookMusic(mix_tracks, s);
}

void speaker_set_track_level(speaker *s, int index, float level) {
    if (s && s->tracks[index])
        track_set_level(s->tracks[index], level);
}
