#include "audio/music.h"

#include "content/content_file.h"
#include "content/media.h"
#include "platform/log.h"

#include <inttypes.h>

static void start(music *m, speaker *device, const tl_music *files) {
    tl_arena arena = {0};
    file_bytes oggs[TL_MAX_MUSIC_LAYERS] = {{0}};
    tl_text_clear(&m->error);
    m->layer_count = files->layer_count;
    for (int i = 0; i < m->layer_count; i++) {
        const char *failure = media_read_music(files->layers[i], &arena, &oggs[i]);
        if (failure) {
            log_error("%s cannot be used: %s", files->layers[i], failure);
            tl_text_set(&m->error, log_last_error());
            m->layer_count = 0;
        }
    }
    speaker_start_tracks(device, oggs, m->layer_count);
    tl_arena_free(&arena);
}

void music_set_level(music *m, speaker *device, const tl_level *level) {
    tl_text wanted = {0};
    for (int i = 0; i < level->music.layer_count; i++)
        tl_text_format(&wanted, "%s %" PRIx64 "\n", level->music.layers[i], content_stamp(level->music.layers[i]));
    if (!tl_text_equals(&wanted, &m->playing))
        start(m, device, &level->music);
    tl_text_free(&m->playing);
    m->playing = wanted;
}

void music_set_volume(const music *m, speaker *device, float volume) {
    for (int i = 0; i < m->layer_count; i++)
        speaker_set_track_level(device, i, volume);
}

void music_free(music *m) {
    tl_text_free(&m->playing);
    tl_text_free(&m->error);
}
