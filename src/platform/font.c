#include "platform/font.h"

#include "platform/places.h"
#include "platform/problem.h"

#include <SDL_ttf.h>
#include <stdlib.h>

// A sign could hold a novel. Only its start is drawn, wrapped to a width that every GPU can take.
enum { WIDEST_LINE = 4000, MOST_BYTES = 1000 };

struct font {
    tl_arena arena; // the file, which FreeType goes on reading
    TTF_Font *face;
};

font *font_open(void) {
    font *typeface = calloc(1, sizeof *typeface);
    file_bytes file;
    if (typeface && data_read("font", &typeface->arena, &file)) {
        typeface->face = TTF_Init() == 0 ? TTF_OpenFontRW(SDL_RWFromConstMem(file.bytes, (int)file.size), 1, 16) : NULL;
        if (typeface->face) {
            TTF_SetFontWrappedAlign(typeface->face, TTF_WRAPPED_ALIGN_CENTER);
            TTF_SetFontHinting(typeface->face, TTF_HINTING_LIGHT_SUBPIXEL);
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
    if (typeface->face) {
        TTF_CloseFont(typeface->face);
        TTF_Quit();
    }
    tl_arena_free(&typeface->arena);
    free(typeface);
}

bool font_render(font *typeface, const char *text, int size, image *picture) {
    char start[MOST_BYTES];
    SDL_utf8strlcpy(start, text, sizeof start);
    if (TTF_SetFontSize(typeface->face, size) != 0)
        return false;
    // With a limit of 0, only a newline starts a new line.
    const SDL_Color white = {255, 255, 255, 255};
    int unbroken_width = 0;
    TTF_SizeUTF8(typeface->face, start, &unbroken_width, NULL);
    return image_take_surface(picture, TTF_RenderUTF8_Blended_Wrapped(typeface->face, start, white,
                                                                      unbroken_width > WIDEST_LINE ? WIDEST_LINE : 0));
}
