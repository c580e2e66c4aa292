#include "client/hot_reload.h"

#include "content/load.h"
#include "content/solution.h"
#include "platform/clock.h"

// A file is read once it has stayed the same from one poll to the next.
static const double POLL_SECONDS = 0.03;
// With many files, or slow ones, the polls are spread out so as to take only this share of the time.
static const double POLL_SHARE = 0.02, MAX_POLL_SECONDS = 0.5;

static void unwatch(watched_group *group) {
    watch_free(&group->files);
    group->changing = false;
}

void hot_reload_watch(hot_reload *l, const char *path) {
    if (!l->shaders.files.files.count)
        watch_add_assets(&l->shaders.files, "shaders/");
    unwatch(&l->level);
    unwatch(&l->named);
    watch_add(&l->level.files, path);
}

tl_level *hot_reload_load(hot_reload *l, const char *path) {
    hot_reload_watch(l, path);
    tl_report_free(&l->report);
    tl_level *level = read_level_file(path, &l->named.files, &l->report);
    print_report(&l->report);
    return level;
}

void hot_reload_free(hot_reload *l) {
    unwatch(&l->level);
    unwatch(&l->named);
    unwatch(&l->shaders);
    tl_report_free(&l->report);
    tl_route_free(&l->route);
    tl_text_free(&l->shader_error);
}

tl_level *hot_reload_read_text(hot_reload *l, const char *path, const tl_text *text) {
    tl_text solution = {0};
    solution_path_of(path, &solution);
    unwatch(&l->named);
    watch_add(&l->named.files, tl_text_string(&solution));
    tl_text_free(&solution);
    tl_report_free(&l->report);
    const tl_file file = {path, tl_text_string(text), (size_t)text->bytes.count};
    return read_level(&file, &l->named.files, &l->report);
}

static bool has_settled(watched_group *group) {
    const bool was_changing = group->changing;
    group->changing = watch_changed(&group->files);
    return was_changing && !group->changing;
}

saved_groups hot_reload_poll(hot_reload *l, double seconds) {
    saved_groups saved = {0};
    l->seconds_to_poll -= seconds;
    if (l->seconds_to_poll > 0)
        return saved;
    const double began = clock_seconds();
    saved.shaders = has_settled(&l->shaders);
    saved.level = has_settled(&l->level);
    saved.named = has_settled(&l->named);
    const double spent = clock_seconds() - began;
    l->seconds_to_poll = fmin(fmax(spent / POLL_SHARE, POLL_SECONDS), MAX_POLL_SECONDS);
    return saved;
}
