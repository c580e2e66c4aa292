#include "audio/recording.h"

#include "content/content_file.h"
#include "content/media.h"
#include "platform/log.h"

#include <inttypes.h>

_Static_assert((int)TL_MAX_MUSIC_LAYERS <= (int)SPEAKER_LAYERS, "the speaker must play every layer");

static void read_files(recording *r, const tl_music *files) {
    r->tracks.count = files->layer_count;
    for (int i = 0; i < r->tracks.count; i++) {
        const char *failure = media_read_music(files->layers[i], &r->arena, &r->tracks.oggs[i]);
        if (failure) {
            log_error("%s cannot be used: %s", files->layers[i], failure);
            tl_text_set(&r->error, log_last_error());
            r->tracks.count = 0;
        }
    }
}

bool recording_load(recording *r, const tl_music *files) {
    tl_text wanted = {0};
    bool all_here = true;
    for (int i = 0; i < files->layer_count; i++) {
        tl_text_format(&wanted, "%s %" PRIx64 "\n", files->layers[i], content_stamp(files->layers[i]));
        if (!media_is_here(files->layers[i]))
            all_here = false;
    }
    if (!all_here)
        tl_text_clear(&wanted);
    if (tl_text_equals(&wanted, &r->loaded)) {
        tl_text_free(&wanted);
        return false;
    }
    recording_free(r);
    r->loaded = wanted;
    if (all_here)
        read_files(r, files);
    return true;
}

void recording_free(recording *r) {
    tl_text_free(&r->loaded);
    tl_arena_free(&r->arena);
    tl_text_free(&r->error);
    *r = (recording){0};
}
