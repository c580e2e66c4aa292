// The mesh files that a level names.
#include "level/loader.h"
#include "level/mtl.h"

#include <string.h>

static const tl_model *read_model(tl_loader *loader, const tl_json *name) {
    if (!tl_name_stays_in_folder(name->string)) {
        tl_read_error(&loader->reader, name,
                      "a mesh must be in the level's folder, its pack or the game's assets; write its path from there, "
                      "with / and no ..");
        return NULL;
    }
    tl_arena contents = {0};
    tl_file file;
    const char *path = NULL;
    const char *failure = tl_files_find(loader->files, loader->reader.source.path, name->string, &contents, &path);
    if (!failure)
        failure = tl_files_read(loader->files, path, &contents, &file);
    tl_model *model = failure ? NULL : tl_obj_read(loader->arena, &file, loader->reader.report);
    if (model)
        tl_mtl_load(model, path, loader->arena, loader->files, loader->reader.report);
    if (failure)
        tl_read_error(&loader->reader, name, "cannot read the mesh \"%.200s\": %s", name->string, failure);
    tl_arena_free(&contents);
    return model;
}

const tl_model *tl_load_model(tl_loader *loader, const tl_json *name) {
    for (int i = 0; i < loader->models.count; i++)
        if (strcmp(loader->models.items[i].name, name->string) == 0)
            return loader->models.items[i].model;
    const tl_loaded_model loaded = {name->string, read_model(loader, name)};
    if (!TL_PUSH(loader->models, loaded))
        loader->exhausted = true;
    return loaded.model;
}
