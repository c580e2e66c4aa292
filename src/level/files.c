#include "level/files.h"

#include <string.h>

const char *tl_files_find(const tl_files *files, const char *from, const char *name, tl_arena *arena,
                          const char **path) {
    if (files && files->find)
        return files->find(files, from, name, arena, path);
    *path = tl_arena_string(arena, name, strlen(name));
    return *path ? NULL : "there is not enough memory";
}

const char *tl_files_read(const tl_files *files, const char *path, tl_arena *arena, tl_file *file) {
    return files ? files->read(files, path, arena, file) : "no files can be read here";
}

bool tl_name_stays_in_folder(const char *name) {
    if (!*name || *name == '/' || strpbrk(name, "\\:"))
        return false;
    for (const char *part = name; part; part = strchr(part, '/')) {
        if (*part == '/')
            part++;
        if (strncmp(part, "..", 2) == 0 && (part[2] == '/' || !part[2]))
            return false;
    }
    return true;
}
