#include "platform/font.h"

#include "platform/files.h"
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
    // Wrapped text is as wide as its limit, so the limit is the widest line.
    int widest = 1;
    for (char *line = start, *end; line; line = end ? end + 1 : NULL) {
        int width = 0;
        end = SDL_strchr(line, '\n');
        if (end)
            *end = '\0';
        TTF_SizeUTF8(typeface->face, line, &width, NULL);
        widest = SDL_max(widest, SDL_min(width + 2, WIDEST_LINE));
        if (end)
            *end = '\n';
    }
    return image_take_surface(picture, TTF_RenderUTF8_Blended_Wrapped(typeface->face, start,
                                                                      (SDL_Color){255, 255, 255, 255}, (Uint32)widest));
}
