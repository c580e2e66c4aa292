#include "audio/sounds.h"

#include "core/random.h"
#include "core/vec.h"
#include "platform/speaker.h"

#include <cglm/types.h>

// A tone that glides from one pitch to another, or a hiss whose brightness does.
typedef struct voice {
    float start, seconds;
    float from_hertz, to_hertz;
    float gain;
    float attack; // the share of its length spent rising; the rest is spent dying away
    bool hiss;
} voice;

typedef struct recipe {
    float seconds;
    voice voices[4];
} recipe;

// A tone or a hiss starts abruptly. A swell is a tone that fades in, and a whoosh is a hiss that does.
#define VOICE(at, length, from, to, level)                                                                             \
    .start = (at), .seconds = (length), .from_hertz = (from), .to_hertz = (to), .gain = (level)
#define TONE(...)                                                                                                      \
    { VOICE(__VA_ARGS__), .attack = 0.02f }
#define HISS(...)                                                                                                      \
    { VOICE(__VA_ARGS__), .attack = 0.02f, .hiss = true }
#define SWELL(...)                                                                                                     \
    { VOICE(__VA_ARGS__), .attack = 0.5f }
#define WHOOSH(...)                                                                                                    \
    { VOICE(__VA_ARGS__), .attack = 0.5f, .hiss = true }

static const float RIGHT_FOOT_PITCH = 0.92f;

static const recipe STEPS[TL_FOOTSTEPS_COUNT] = {
    [TL_FOOTSTEPS_METAL] = {0.17f,
                            {TONE(0, 0.06f, 190, 110, 0.1f), TONE(0, 0.16f, 622, 615, 0.035f),
                             TONE(0, 0.12f, 1710, 1700, 0.02f), HISS(0, 0.03f, 3000, 900, 0.07f)}},
    [TL_FOOTSTEPS_TILE] = {0.07f,
                           {TONE(0, 0.04f, 260, 170, 0.07f), TONE(0, 0.03f, 1250, 1100, 0.07f),
                            HISS(0, 0.025f, 7000, 3000, 0.12f)}},
    [TL_FOOTSTEPS_STONE] = {0.09f,
                            {TONE(0, 0.05f, 150, 90, 0.1f), HISS(0, 0.05f, 2400, 700, 0.13f),
                             HISS(0.03f, 0.05f, 4000, 2000, 0.04f)}},
    [TL_FOOTSTEPS_WOOD] = {0.12f,
                           {TONE(0, 0.11f, 175, 160, 0.11f), TONE(0, 0.07f, 410, 380, 0.07f),
                            HISS(0, 0.02f, 1800, 600, 0.07f)}},
    [TL_FOOTSTEPS_SAND] = {0.16f,
                           {WHOOSH(0, 0.07f, 2200, 1400, 0.06f), HISS(0.04f, 0.11f, 5000, 2500, 0.07f),
                            TONE(0, 0.05f, 100, 70, 0.04f)}},
    [TL_FOOTSTEPS_CARPET] = {0.09f, {TONE(0, 0.08f, 120, 75, 0.09f), WHOOSH(0, 0.05f, 500, 250, 0.04f)}},
    [TL_FOOTSTEPS_GLASS] = {0.2f,
                            {TONE(0, 0.04f, 300, 220, 0.06f), TONE(0, 0.19f, 1760, 1760, 0.04f),
                             TONE(0, 0.12f, 4150, 4150, 0.02f)}},
    [TL_FOOTSTEPS_ICE] = {0.16f,
                          {TONE(0, 0.04f, 2600, 1900, 0.05f), HISS(0, 0.02f, 7000, 5000, 0.1f),
                           WHOOSH(0.02f, 0.13f, 7000, 4500, 0.04f)}},
};

// The pitched ones are in D minor pentatonic, so that they sit with the music. A loop's swells overlap by half, and
// run over its end into its start.
static const recipe RECIPES[SOUND_COUNT] = {
    [SOUND_JUMP] = {0.16f, {TONE(0, 0.15f, 220, 440, 0.17f), HISS(0, 0.08f, 800, 2500, 0.08f)}},
    [SOUND_LAND] = {0.16f, {TONE(0, 0.15f, 130, 55, 0.4f), HISS(0, 0.09f, 1800, 300, 0.25f)}},
    [SOUND_KNOCK] = {0.2f,
                     {TONE(0, 0.18f, 180, 150, 0.28f), TONE(0, 0.1f, 497, 470, 0.14f),
                      HISS(0, 0.04f, 4000, 1000, 0.2f)}},
    [SOUND_FIRE_A] = {0.24f, {TONE(0, 0.22f, 1175, 294, 0.25f), HISS(0, 0.1f, 6000, 1200, 0.12f)}},
    [SOUND_FIRE_B] = {0.24f,
                      {TONE(0, 0.22f, 784, 196, 0.25f), TONE(0, 0.16f, 1568, 392, 0.08f),
                       HISS(0, 0.1f, 4500, 900, 0.12f)}},
    [SOUND_FIZZLE] = {0.25f, {HISS(0, 0.24f, 7000, 1500, 0.25f), TONE(0, 0.12f, 233, 147, 0.14f)}},
    [SOUND_OPEN] = {0.6f,
                    {TONE(0, 0.3f, 98, 294, 0.25f), TONE(0.06f, 0.5f, 587, 587, 0.12f),
                     TONE(0.1f, 0.48f, 880, 880, 0.08f), WHOOSH(0, 0.2f, 500, 4000, 0.14f)}},
    [SOUND_CLOSE] = {0.25f, {TONE(0, 0.24f, 392, 98, 0.16f), HISS(0, 0.18f, 3000, 300, 0.1f)}},
    [SOUND_CROSS] = {0.36f, {WHOOSH(0, 0.2f, 400, 3200, 0.3f), TONE(0.04f, 0.3f, 147, 294, 0.18f)}},
    [SOUND_LIFT] = {0.16f, {TONE(0, 0.15f, 294, 523, 0.2f)}},
    [SOUND_DROP] = {0.16f, {TONE(0, 0.15f, 440, 262, 0.2f)}},
    [SOUND_ON] = {0.4f,
                  {TONE(0, 0.14f, 587, 587, 0.2f), TONE(0.08f, 0.3f, 880, 880, 0.2f),
                   HISS(0, 0.02f, 5000, 2000, 0.2f)}},
    [SOUND_OFF] = {0.3f, {TONE(0, 0.12f, 587, 587, 0.15f), TONE(0.08f, 0.2f, 392, 392, 0.17f)}},
    [SOUND_TICK] = {0.05f, {TONE(0, 0.04f, 1397, 1397, 0.13f)}},
    [SOUND_CLICK] = {0.05f, {TONE(0, 0.04f, 1047, 1047, 0.13f), HISS(0, 0.015f, 5000, 2000, 0.08f)}},
    [SOUND_LAUNCH] = {0.4f, {TONE(0, 0.35f, 110, 587, 0.32f), HISS(0, 0.3f, 600, 3500, 0.2f)}},
    [SOUND_SPLASH] = {0.45f,
                      {HISS(0, 0.44f, 3500, 500, 0.32f), TONE(0.03f, 0.1f, 300, 700, 0.12f),
                       TONE(0.14f, 0.1f, 420, 900, 0.08f)}},
    [SOUND_ALARM] = {0.09f, {TONE(0, 0.08f, 1245, 1319, 0.17f)}},
    [SOUND_GUNFIRE] = {0.22f, {HISS(0, 0.2f, 8000, 500, 0.5f), TONE(0, 0.12f, 260, 60, 0.35f)}},
    [SOUND_BLAST] = {1.1f, {HISS(0, 1.05f, 2600, 70, 0.55f), TONE(0, 0.6f, 90, 32, 0.4f)}},
    [SOUND_BREAK] = {0.4f, {HISS(0, 0.35f, 6000, 600, 0.3f), TONE(0, 0.3f, 700, 120, 0.16f)}},
    [SOUND_DEATH] = {0.7f,
                     {TONE(0, 0.65f, 440, 49, 0.3f), TONE(0, 0.5f, 466, 58, 0.15f), HISS(0, 0.3f, 5000, 300, 0.28f)}},
    [SOUND_SPAWN] = {0.45f, {SWELL(0, 0.25f, 196, 587, 0.15f), TONE(0.16f, 0.28f, 880, 880, 0.12f)}},
    [SOUND_WIN] = {1.5f,
                   {TONE(0, 0.7f, 349, 349, 0.2f), TONE(0.11f, 0.8f, 440, 440, 0.2f), TONE(0.22f, 0.9f, 523, 523, 0.2f),
                    TONE(0.36f, 1.1f, 698, 698, 0.22f)}},
    [SOUND_REEL] = {1,
                    {WHOOSH(0, 0.22f, 1500, 6000, 0.12f), TONE(0.04f, 0.4f, 880, 880, 0.16f),
                     TONE(0.13f, 0.5f, 1175, 1175, 0.16f), TONE(0.22f, 0.75f, 1760, 1760, 0.14f)}},
    [SOUND_MOTOR] = {1,
                     {SWELL(0, 1, 74, 74, 0.16f), SWELL(0.5f, 1, 74, 74, 0.16f), WHOOSH(0, 1, 450, 450, 0.1f),
                      WHOOSH(0.5f, 1, 450, 450, 0.1f)}},
    [SOUND_HUM] = {1,
                   {SWELL(0, 1, 110, 110, 0.07f), SWELL(0.5f, 1, 110, 110, 0.07f), SWELL(0, 1, 332, 332, 0.02f),
                    SWELL(0.5f, 1, 332, 332, 0.02f)}},
    [SOUND_RUSH] = {2, {WHOOSH(0, 2, 700, 700, 0.3f), WHOOSH(1, 2, 700, 700, 0.3f)}},
};

static recipe recipe_of(sound s) {
    if (s > SOUND_LAST_STEP)
        return RECIPES[s];
    recipe step = STEPS[(s - SOUND_STEP) / 2];
    const float pitch = (s - SOUND_STEP) % 2 ? RIGHT_FOOT_PITCH : 1;
    for (int i = 0; i < TL_COUNT(step.voices); i++) {
        step.voices[i].from_hertz *= pitch;
        step.voices[i].to_hertz *= pitch;
    }
    return step;
}

int sound_length(sound s) {
    return (int)(recipe_of(s).seconds * SPEAKER_RATE);
}

// The envelope starts and ends at zero, so no voice clicks.
static float envelope(float share, float attack) {
    if (share < attack)
        return tl_ease(share / attack);
    const float left = (1 - share) / (1 - attack);
    return attack < 0.5f ? left * left * left : tl_ease(left);
}

static void add_voice(const voice *v, float *samples, int length, tl_random *random) {
    const int first = (int)(v->start * SPEAKER_RATE), count = (int)(v->seconds * SPEAKER_RATE);
    if (!count)
        return;
    const double glide = pow((double)(v->to_hertz / v->from_hertz), 1.0 / count);
    double turns_per_sample = (double)v->from_hertz / SPEAKER_RATE, turns = 0;
    float smoothed = 0;
    for (int i = 0; i < count; i++) {
        const float step = (float)turns_per_sample;
        float value;
        if (v->hiss) { // noise through a low-pass filter, amplified to make up for what the filter removes
            smoothed += tl_min(2 * GLM_PIf * step, 1) * (tl_random_between(random, -1, 1) - smoothed);
            value = smoothed * 0.3f / sqrtf(step);
        } else { // a sine, with a little of its octave
            const float angle = 2 * GLM_PIf * (float)turns;
            value = sinf(angle) * (0.9f + 0.3f * cosf(angle));
        }
        samples[(first + i) % length] += value * v->gain * envelope((float)i / (float)count, v->attack);
        const double whole_turn = turns >= 1 ? 1 : 0; // dropped, to keep the angle small
        turns += turns_per_sample - whole_turn;
        turns_per_sample *= glide;
    }
}

void sound_synthesise(sound s, float *samples) {
    const recipe made_of = recipe_of(s);
    tl_random random = {(uint64_t)s};
    for (int i = 0; i < TL_COUNT(made_of.voices); i++)
        add_voice(&made_of.voices[i], samples, sound_length(s), &random);
}
