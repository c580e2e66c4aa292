#include "support/kept.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static char *scratch;
static TL_LIST(json_t *) documents;

static int shell(const char *command) {
    const int result = system(command); // NOLINT(cert-env33-c): the tests run the program as a user's shell would
    return WIFEXITED(result) ? WEXITSTATUS(result) : -1;
}

void free_scratch(void) {
    if (scratch)
        shell(text("rm -rf '%s'", scratch));
    for (int i = 0; i < documents.count; i++)
        json_decref(documents.items[i]);
    free(documents.items);
}

const char *scratch_path(const char *name) {
    if (!scratch) {
        const char *pattern = text("%s/throughline-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
        scratch = mkdtemp(tl_arena_string(test_arena(), pattern, strlen(pattern)));
        assert_non_null(scratch);
    }
    return text("%s/%s", scratch, name);
}

const char *write_scratch(const char *name, const char *json) {
    FILE *file = fopen(scratch_path(name), "wb");
    assert_true(file && fputs(quoted(json), file) != EOF && fclose(file) == 0);
    return scratch_path(name);
}

const char *read_whole(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_msg("cannot read %s", path);
        return "";
    }
    fseek(file, 0, SEEK_END);
    const size_t size = (size_t)ftell(file);
    char *contents = TL_NEW(test_arena(), char, size + 1);
    rewind(file);
    assert_int_equal(fread(contents, 1, size, file), size);
    fclose(file);
    return contents;
}

outcome run_command(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *command = text_from_list(format, arguments);
    va_end(arguments);
    const int status = shell(text("cd '%s' && (%s) >stdout 2>stderr", scratch_path("."), command));
    return (outcome){status, read_whole(scratch_path("stdout")), read_whole(scratch_path("stderr"))};
}

json_t *parse_json(const char *line) {
    json_error_t error;
    json_t *value = json_loads(line, JSON_DISABLE_EOF_CHECK | JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, &error);
    if (!value)
        fail_msg("%s, in: %.300s", error.text, line);
    assert_true(TL_PUSH(documents, value));
    return value;
}

tl_vec3 vec3_in(const json_t *object, const char *key) {
    const json_t *list = json_object_get(object, key);
    assert_int_equal(json_array_size(list), 3);
    tl_vec3 v;
    for (int axis = 0; axis < 3; axis++)
        v.raw[axis] = (float)json_number_value(json_array_get(list, axis));
    return v;
}
