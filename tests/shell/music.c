// A music file as the desktop plays it.
#include "content/media.h"
#include "platform/sdl/track.h"
#include "platform/speaker.h"
#include "support/support.h"

#include <stdlib.h>

// The example's tune is mono, at half the speaker's rate, and lasts exactly twelve seconds.
TEST(a_track_fades_in_and_repeats_with_no_gap) {
    enum { LOOP = 12 * SPEAKER_RATE, FRAMES = LOOP + 2 * SPEAKER_RATE };
    file_bytes ogg;
    assert_null(media_read_music(SOURCE_DIR "/examples/pack/harbour.ogg", test_arena(), &ogg));
    track *t = track_open(ogg);
    assert_non_null(t);
    int16_t *samples = TL_NEW(test_arena(), int16_t, 2 * FRAMES);
    track_set_level(t, 1);
    track_mix(t, samples, FRAMES);
    track_close(t);
    double sound = 0, difference = 0;
    for (size_t i = SPEAKER_RATE; i < (size_t)2 * SPEAKER_RATE; i++) {
        sound += abs(samples[2 * i]);
        difference += abs(samples[2 * i] - samples[2 * (i + LOOP) + 1]);
    }
    assert_true(abs(samples[0]) < 10 && sound / SPEAKER_RATE > 200);
    assert_true(difference < 0.1 * sound);
    assert_null(track_open((file_bytes){ogg.bytes, 100}));
}

RUN_TESTS(T(a_track_fades_in_and_repeats_with_no_gap))
