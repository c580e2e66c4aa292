#include "level/mtl.h"

#include <string.h>

typedef struct parser {
    tl_model *model;
    tl_arena *arena, scratch;
    const tl_files *files;
    tl_source source;
    tl_report *report;
    tl_model_material *material; // being described, or NULL if the mesh does not use it
} parser;

// Exporters write paths as their own system does, and often from the root. What is not found as it is written is looked
// for by its last part alone.
static const char *find_exported(parser *p, const char *from, const char *written, const char **path) {
    char *name = tl_arena_string(&p->scratch, written, strlen(written));
    if (!name)
        return "there is not enough memory";
    for (char *at = strchr(name, '\\'); at; at = strchr(at, '\\'))
        *at = '/';
    const char *last = strrchr(name, '/');
    const bool relative = *name != '/' && !strchr(name, ':');
    const char *failure = relative ? tl_files_find(p->files, from, name, p->arena, path) : "its path is not relative";
    if (failure && last)
        failure = tl_files_find(p->files, from, last + 1, p->arena, path);
    return failure;
}

// What follows a keyword, or NULL if the line starts with another.
static const char *after_keyword(const char *line, const char *keyword) {
    const size_t length = strlen(keyword);
    if (strncmp(line, keyword, length) != 0 || (line[length] != ' ' && line[length] != '\t'))
        return NULL;
    return line + length + strspn(line + length, " \t");
}

// One number stands for all three. The file's colours are linear, and a square root is near enough to the screen's.
static bool read_color(const char *text, tl_vec3 *color) {
    double number = 0;
    for (int i = 0; i < 3; i++) {
        const int length = tl_number_read(text, &number);
        if ((!length && i == 0) || text[length] == ',')
            return false;
        text += length + (int)strspn(text + length, " \t");
        color->raw[i] = sqrtf(tl_clamp((float)number, 0, 1));
    }
    return true;
}

static uint32_t packed(tl_vec3 color) {
    uint32_t bits = 0;
    for (int i = 0; i < 3; i++)
        bits = bits << 8 | (uint32_t)(color.raw[i] * 255 + 0.5f);
    return bits;
}

// Options, such as -s 2 2 1, come before a texture's name.
static const char *after_options(const char *text) {
    bool in_option = false;
    for (;;) {
        const size_t length = strcspn(text, " \t");
        double number;
        const bool is_value =
            tl_number_read(text, &number) == (int)length || after_keyword(text, "on") || after_keyword(text, "off");
        if (!text[length] || (*text != '-' && !(in_option && is_value)))
            return text;
        in_option = true;
        text += length + strspn(text + length, " \t");
    }
}

static void read_texture(parser *p, const char *text, int offset) {
    const char *name = after_options(text);
    if (name != text)
        tl_report_add(p->report, TL_WARNING, &p->source, offset,
                      "a texture's options are ignored; scale or move the mesh's UVs instead");
    const char *failure = find_exported(p, p->source.path, name, &p->material->texture);
    if (failure)
        tl_report_add(p->report, TL_WARNING, &p->source, offset, "the texture \"%.200s\" is left out: %s", name,
                      failure);
}

static void read_line(parser *p, const char *line, int offset) {
    const char *name = after_keyword(line, "newmtl"), *texture = after_keyword(line, "map_Kd");
    const char *diffuse = after_keyword(line, "Kd"), *emitted = after_keyword(line, "Ke");
    if (name)
        p->material = NULL;
    for (int i = 0; name && i < p->model->material_count; i++)
        if (strcmp(p->model->materials[i].name, name) == 0)
            p->material = &p->model->materials[i];
    if (!p->material)
        return;
    tl_vec3 color = TL_ZERO;
    if (texture) {
        read_texture(p, texture, offset);
    } else if ((diffuse || emitted) && !read_color(diffuse ? diffuse : emitted, &color)) {
        tl_report_add(p->report, TL_WARNING, &p->source, offset,
                      "this colour is left out; it should be three numbers from 0 to 1, with decimal points");
    } else if (diffuse) {
        p->material->color = packed(color);
        p->material->has_color = true;
    } else if (emitted) {
        p->material->glow = tl_max(color.x, tl_max(color.y, color.z));
    }
}

static void read_lines(parser *p) {
    char *text = tl_arena_string(&p->scratch, p->source.text, (size_t)p->source.length);
    for (char *line = text; line && *line;) {
        line += strspn(line, " \t\r\n");
        size_t length = strcspn(line, "\r\n");
        char *next = line[length] ? line + length + 1 : line + length;
        while (length && strchr(" \t", line[length - 1]))
            length--;
        line[length] = '\0';
        read_line(p, line, (int)(line - text));
        line = next;
    }
}

void tl_mtl_load(tl_model *model, const char *obj_path, tl_arena *arena, const tl_files *files, tl_report *report) {
    parser p = {.model = model, .arena = arena, .files = files, .report = report};
    const char *path = NULL;
    tl_file file;
    tl_report undecodable = {0};
    const char *failure = model->library ? find_exported(&p, obj_path, model->library, &path) : "it names none";
    if (!failure)
        failure = tl_files_read(files, path, &p.scratch, &file);
    if (!failure)
        model->has_library = tl_source_decode_leniently(&p.scratch, &file, &undecodable, &p.source);
    if (model->has_library)
        read_lines(&p);
    tl_report_free(&undecodable);
    tl_arena_free(&p.scratch);
}
