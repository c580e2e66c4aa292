#include "platform/font.h"

#include "platform/places.h"
#include "platform/problem.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#if defined(THROUGHLINE_FONTCONFIG)
#include <fontconfig/fontconfig.h>
#endif

// A sign could hold a novel. Only its start is drawn, wrapped to a width that every GPU can take.
enum { WIDEST_LINE = 4000, MOST_BYTES = 1000 };

struct font {
    tl_arena arena; // the file, which FreeType goes on reading
    TTF_Font *face;
    TTF_Font *spare; // the last of the system's fonts that was needed, or NULL
};

static void set_style(TTF_Font *face) {
    TTF_SetFontWrappedAlign(face, TTF_WRAPPED_ALIGN_CENTER);
    TTF_SetFontHinting(face, TTF_HINTING_LIGHT_SUBPIXEL);
}

font *font_open(void) {
    font *typeface = calloc(1, sizeof *typeface);
    file_bytes file;
    if (typeface && data_read("font", &typeface->arena, &file)) {
        typeface->face = TTF_Init() == 0 ? TTF_OpenFontRW(SDL_RWFromConstMem(file.bytes, (int)file.size), 1, 16) : NULL;
        if (typeface->face) {
            set_style(typeface->face);
            return typeface;
        }
        problem("the game's font cannot be used (%s)", SDL_GetError());
    }
    font_close(typeface);
    return NULL;
}

void font_close(font *typeface) {
    if (!typeface)
        return;
    if (typeface->spare)
        TTF_CloseFont(typeface->spare);
    if (typeface->face) {
        TTF_CloseFont(typeface->face);
        TTF_Quit();
    }
    tl_arena_free(&typeface->arena);
    free(typeface);
}

// The first character of the text that the face lacks, or 0.
static uint32_t first_missing(TTF_Font *face, const char *text) {
    for (uint32_t c; *text;) {
        text += SDL_max(tl_utf8_read(text, &c), 1);
        if (c > 0x7F && !TTF_GlyphIsProvided32(face, c))
            return c;
    }
    return 0;
}

// The system's best font for the text, or NULL.
static TTF_Font *open_system_font(const char *text) {
    TTF_Font *face = NULL;
#if defined(THROUGHLINE_FONTCONFIG)
    FcCharSet *characters = FcCharSetCreate();
    for (uint32_t c; *text; FcCharSetAddChar(characters, c))
        text += SDL_max(tl_utf8_read(text, &c), 1);
    FcPattern *wanted =
        FcPatternBuild(NULL, FC_CHARSET, FcTypeCharSet, characters, FC_OUTLINE, FcTypeBool, FcTrue, (char *)NULL);
    FcConfigSubstitute(NULL, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *match = FcFontMatch(NULL, wanted, &result);
    FcChar8 *path;
    int index = 0;
    if (match && FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch) {
        FcPatternGetInteger(match, FC_INDEX, 0, &index);
        face = TTF_OpenFontIndex((const char *)path, 16, index);
    }
    if (match)
        FcPatternDestroy(match);
    FcPatternDestroy(wanted);
    FcCharSetDestroy(characters);
#else
    (void)text;
#endif
    return face;
}

// The game's own face has Latin, Greek and Cyrillic. A line in another script is set wholly in one of the system's.
static TTF_Font *face_for(font *typeface, const char *text) {
    const uint32_t missing = first_missing(typeface->face, text);
    if (missing && (!typeface->spare || first_missing(typeface->spare, text))) {
        if (typeface->spare)
            TTF_CloseFont(typeface->spare);
        typeface->spare = open_system_font(text);
    }
    if (!missing || !typeface->spare || !TTF_GlyphIsProvided32(typeface->spare, missing))
        return typeface->face;
    // With no bidirectional layout to hand, a line runs the way that its first character does.
    uint32_t first;
    tl_utf8_read(text, &first);
    const bool hebrew = first >= 0x590 && first < 0x600, arabic = first >= 0x600 && first < 0x700;
    set_style(typeface->spare);
    TTF_SetFontDirection(typeface->spare, hebrew || arabic ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(typeface->spare, arabic ? "Arab" : hebrew ? "Hebr" : "Zzzz");
    return typeface->spare;
}

bool font_render(font *typeface, const char *text, int size, image *picture) {
    char start[MOST_BYTES];
    SDL_utf8strlcpy(start, text, sizeof start);
    TTF_Font *face = face_for(typeface, start);
    if (TTF_SetFontSize(face, size) != 0)
        return false;
    // With a limit of 0, only a newline starts a new line.
    const SDL_Color white = {255, 255, 255, 255};
    int unbroken_width = 0;
    TTF_SizeUTF8(face, start, &unbroken_width, NULL);
    return image_take_surface(
        picture, TTF_RenderUTF8_Blended_Wrapped(face, start, white, unbroken_width > WIDEST_LINE ? WIDEST_LINE : 0));
}
