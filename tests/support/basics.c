#include "support/support.h"

#include "support/kept.h"

#include <stdio.h>
#include <string.h>

static tl_arena arena;

tl_arena *test_arena(void) {
    return &arena;
}

int free_test_memory(void **state) {
    free_games();
    free_scratch();
    tl_arena_free(&arena);
    return 0;
}

const char *text_from_list(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *result = TL_NEW(&arena, char, size);
    vsnprintf(result, size, format, arguments);
    return result;
}

const char *text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *result = text_from_list(format, arguments);
    va_end(arguments);
    return result;
}

const char *quoted(const char *single_quoted) {
    char *result = tl_arena_string(&arena, single_quoted, strlen(single_quoted));
    for (char *at = result; (at = strchr(at, '\''));)
        *at = '"';
    return result;
}

void check_near(double got, double wanted, double tolerance, const char *what, const char *file, int line) {
    if (fabs(got - wanted) <= tolerance)
        return;
    print_error("%s is %.6f, not %.6f within %g\n", what, got, wanted, tolerance);
    _fail(file, line);
}

void check_vec3(tl_vec3 got, tl_vec3 wanted, double tolerance, const char *what, const char *file, int line) {
    if (tl_distance(got, wanted) <= tolerance)
        return;
    print_error("%s is (%.5f, %.5f, %.5f), not (%.5f, %.5f, %.5f) within %g\n", what, got.x, got.y, got.z, wanted.x,
                wanted.y, wanted.z, tolerance);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in:\n%.600s\n", part, text ? text : "(null)");
    _fail(file, line);
}

tl_vec3 random_vec3(tl_random *random, float low, float high) {
    tl_vec3 v;
    for (int axis = 0; axis < 3; axis++)
        v.raw[axis] = tl_random_between(random, low, high);
    return v;
}

tl_camera random_camera(tl_random *random) {
    const tl_vec3 position = random_vec3(random, -20, 20), turn = random_vec3(random, -180, 180);
    return (tl_camera){position, {turn.x * 0.45f, turn.y, turn.z}, tl_random_between(random, 25, 100)};
}
