#include "ui/paragraph.h"

#include <string.h>

static const float SLACK = 0.94f; // for a line whose letters are wider than the average

// Measuring text renders it, so this measures only the whole, and counts letters from there.
void paragraph_wrap(canvas *c, const char *text, float size, float width, tl_text *out) {
    const float whole = canvas_text_size(c, text, size).x;
    const int length = (int)strlen(text);
    const int longest = whole <= width ? length : (int)((float)length * SLACK * width / whole);
    int column = 0;
    while (*text) {
        const int word = (int)strcspn(text, " \n");
        if (column > 0 && column + 1 + word > longest) {
            tl_text_add(out, "\n");
            column = 0;
        } else if (column > 0) {
            tl_text_add(out, " ");
            column++;
        }
        tl_text_add_bytes(out, text, word);
        column += word;
        text += word;
        if (*text == '\n') {
            tl_text_add(out, "\n");
            column = 0;
        }
        if (*text)
            text++;
    }
}
