// Shared links. A change to a link's digits would only break its checksum, so each input is tried in three ways: as a
// link, as the JSON inside one, which is packed here, and as a level and its solution, with a form feed between them.
#include "content/link.h"

#include "content/link_payload.h"
#include "content/pack.h"
#include "content/user_levels.h"
#include "fuzz/fuzz.h"
#include "platform/base64.h"
#include "platform/log.h"
#include "platform/paths.h"
#include "platform/sdl/saves.h"

#include <string.h>
#include <zlib.h>

static bool is_directly_in(const char *path, void (*add_folder)(tl_text *)) {
    tl_text wanted = {0}, found = {0};
    add_folder(&wanted);
    path_folder(path, &found);
    const bool same = tl_text_equals(&wanted, &found);
    tl_text_free(&wanted);
    tl_text_free(&found);
    return same;
}

// A link leads to the campaign or to the player's own levels, and nowhere else. Returns the text of the level that it
// kept there, or NULL.
static const char *open_link(const char *link, tl_arena *arena) {
    link_target target;
    file_bytes kept = {0};
    const bool opened = link_open(link, &target);
    const char *path = tl_text_string(&target.path);
    if (!opened) {
        tl_text message = {0};
        tl_text_add(&message, log_last_printed());
        require_plain_text(&message);
        tl_text_free(&message);
    } else if (is_directly_in(path, user_levels_folder)) {
        REQUIRE(!file_read(path, TL_MAX_FILE_BYTES, arena, &kept));
        user_levels_remove(path);
    } else {
        REQUIRE(is_directly_in(path, campaign_path) && file_exists(path));
    }
    REQUIRE(target.tick >= LINK_NO_TICK);
    tl_text_free(&target.path);
    return kept.bytes ? tl_arena_string(arena, kept.bytes, kept.size) : NULL;
}

static void open_as_payload(const uint8_t *data, size_t size, tl_arena *arena) {
    uLongf packed_size = compressBound(size);
    Bytef *packed = TL_NEW(arena, Bytef, packed_size);
    REQUIRE(packed && compress2(packed, &packed_size, data, size, Z_BEST_SPEED) == Z_OK);
    tl_text link = {0};
    tl_text_add(&link, "#shared=");
    base64_encode((file_bytes){(const char *)packed, packed_size}, &link);
    open_link(tl_text_string(&link), arena);
    tl_text_free(&link);
}

static bool is_utf8(const char *text) {
    uint32_t c;
    for (int length = 1; *text && length; text += length)
        length = tl_utf8_read(text, &c);
    return !*text;
}

static void pack_and_unpack(link_payload sent, tl_arena *arena) {
    tl_text digits = {0};
    link_payload received;
    REQUIRE(link_payload_pack(sent, &digits) && !strpbrk(tl_text_string(&digits), "+/=&#"));
    REQUIRE(link_payload_unpack(tl_text_string(&digits), arena, &received));
    REQUIRE(!is_utf8(sent.level) || strcmp(received.level, sent.level) == 0);
    REQUIRE(!is_utf8(sent.solution) || strcmp(received.solution, sent.solution) == 0);
    tl_text_free(&digits);
}

// Any link that the game agrees to make must open, and give the same level.
static void share_and_open(link_payload sent, tl_arena *arena) {
    tl_text link = {0};
    fuzz_empty_folder();
    if (*sent.solution)
        fuzz_write("sent.solution.json", (const uint8_t *)sent.solution, strlen(sent.solution));
    if (link_make("", sent.level, fuzz_write("sent.json", (const uint8_t *)sent.level, strlen(sent.level)), &link)) {
        const char *received = open_link(tl_text_string(&link), arena);
        REQUIRE(received && (!is_utf8(sent.level) || strcmp(received, sent.level) == 0));
    }
    tl_text_free(&link);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    tl_arena arena = {0};
    saves_use_folder(fuzz_folder());
    char *text = tl_arena_string(&arena, (const char *)data, size);
    open_link(text, &arena);
    open_as_payload(data, size, &arena);

    char *split = strchr(text, '\f');
    if (split)
        *split = '\0';
    const link_payload sent = {.level = text, .solution = split ? split + 1 : ""};
    pack_and_unpack(sent, &arena);
    share_and_open(sent, &arena);
    tl_arena_free(&arena);
    return 0;
}
