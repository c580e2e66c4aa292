#include "game/entities/spotlight.h"

#include "game/camera/sight.h"
#include "game/entities/types.h"
#include "level/loader.h"

static const float BURIED_DEPTH = 0.02f;

typedef struct settings {
    const char *target;
    tl_actor_id target_id;
} settings;

static const tl_field FIELDS[] = {
    {TL_FIELD(settings, target, TEXT),
     "The id of a cube, an enemy, a lift or the like, to watch in place of its own position.", .holds = "id"},
};
static const settings DEFAULTS = {0};

tl_actor_id tl_spotlight_target(const tl_entity *spotlight) {
    return ((const settings *)spotlight->settings)->target_id;
}

static void build(tl_loader *loader, tl_entity *entity) {
    settings *own = entity->settings;
    if (!own->target)
        return;
    const tl_json *name = tl_load_place(loader, entity, "target");
    own->target_id = tl_load_reference(loader, name);
    const tl_entity_type *type = loader->entities[own->target_id].type;
    if (type && !(type->traits & (TL_TRAIT_FREE_BODY | TL_TRAIT_MOVER)))
        tl_read_error(&loader->reader, name,
                      "\"%.40s\" is of type %s, which never moves; leave \"target\" out, and put the spotlight there",
                      own->target, type->name);
}

static void after_camera(tl_game *game, tl_actor_id self) {
    const tl_actor_id target = tl_spotlight_target(tl_entity_of(game, self));
    tl_set_signal(game, self,
                  target ? tl_actor_is_seen(game, game->windows, target)
                         : tl_point_is_seen(game, game->windows, game->actors[self].position));
}

// It may lie on a face.
static bool is_buried(const tl_game *game, tl_vec3 point) {
    const tl_bounds around = tl_bounds_around(point, tl_splat(BURIED_DEPTH));
    for (int corner = 0; corner < 8; corner++)
        if (!tl_is_in_solid(game->scene, tl_bounds_corner(around, corner)))
            return false;
    return true;
}

// Nothing stands in front of it, so it is the edge of the frame that turns it off.
static bool is_in_the_open(const tl_game *game, tl_vec3 point) {
    const tl_query toward_camera = {.from = tl_add(point, tl_v3(-BURIED_DEPTH, 0, BURIED_DEPTH)),
                                    .to = tl_v3(game->sim->camera.view.eye.x, point.y, point.z),
                                    .options = TL_TRACE_SKIP_CUTAWAY,
                                    .filter.without = TL_TRAIT_FREE_BODY | TL_TRAIT_SEE_THROUGH};
    return tl_trace_clear(game->scene, &toward_camera);
}

static const char *lint(const tl_game *game, tl_actor_id self) {
    const tl_actor_id target = tl_spotlight_target(tl_entity_of(game, self));
    const tl_vec3 position = game->actors[self].position;
    if (!target && is_buried(game, position))
        return "this spotlight is inside a solid, so it can never be seen; move it into the open";
    if (game->level->aspect == 0 && (target || is_in_the_open(game, position)))
        return "a wider window sees more, and so changes when this spotlight signals; give the level an \"aspect\", "
               "such as 1.7777778";
    return NULL;
}

static const tl_rules RULES = {.after_camera = after_camera, .lint = lint};

const tl_entity_type tl_type_spotlight = {
    .name = "spotlight",
    .help = "A mark that signals while its position, or its target, is seen: on screen and not hidden, directly or "
            "through portals.",
    .features = TL_TYPE_SIGNALS | TL_TYPE_CONTROL | TL_TYPE_BODILESS,
    .size = {{0.3f, 1.1f, 1.1f}},
    .collision = TL_COLLISION_NONE,
    .mount = TL_MOUNT_WALL,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = build,
    .rules = &RULES,
};
