// Each target feeds one reader, and then uses whatever it read. It aborts if a promise is broken.
#pragma once

#include "game/game.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : (fputs("broken: " #condition "\n", stderr), abort()))

static inline tl_file fuzz_file(const uint8_t *data, size_t size) {
    return (tl_file){"input", (const char *)data, size};
}

// Valid UTF-8, with nothing that a terminal would obey but line ends.
void require_plain_text(const tl_text *text);
// Plain text, which another parser takes as JSON.
void require_json(const tl_text *text);
// Checks that a failure came with an error, and that the report is plain text. Then frees it.
void finish_report(tl_report *report, bool succeeded);

// Finds meshes among the game's assets.
const tl_files *fuzz_assets(void);
const tl_level *fuzz_sandbox(void);

// Plays some ticks of busy input, and does all the drawing that needs no OpenGL.
void exercise_level(const tl_level *level);

// Writes a file in a folder of this process's own. Its path lasts until the next call.
const char *fuzz_write(const char *name, const uint8_t *data, size_t size);
// Ends with a separator.
const char *fuzz_folder(void);
void fuzz_empty_folder(void);
