#include "content/template.h"

#include "platform/assets.h"
#include "platform/log.h"
#include "platform/paths.h"

#include <string.h>

// A template names its schema as a neighbour, which it will no longer be.
static bool write_asset(const char *asset, const char *schema_name, const char *path, tl_text *out) {
    tl_arena arena = {0};
    tl_text schema = {0};
    file_bytes template;
    const bool read = asset_read(asset, &arena, &template);
    const char *name = read ? strstr(template.bytes, schema_name) : NULL;
    if (name) {
        asset_path("assets/", &schema);
        tl_text_add(&schema, schema_name);
        tl_text_add_bytes(out, template.bytes, (int)(name - template.bytes));
        path_relative_uri(path, tl_text_string(&schema), out);
    }
    if (read)
        tl_text_add(out, name ? name + strlen(schema_name) : template.bytes);
    tl_text_free(&schema);
    tl_arena_free(&arena);
    if (read && out->exhausted)
        return log_error("there is not enough memory for a new file");
    return read;
}

bool template_write(const char *path, tl_text *out) {
    return write_asset("assets/template.json", "level.schema.json", path, out);
}

bool template_write_pack(const char *path, tl_text *out) {
    return write_asset("assets/pack-template.json", "pack.schema.json", path, out);
}
