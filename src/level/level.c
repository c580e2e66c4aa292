#include "level/level.h"
#include <string.h>

static const float LANE_TO_WALL = 1.5f;

tl_vec2 tl_lane_depth(const tl_lanes *lanes, int index) {
    const float *x = &lanes->x[index];
    return (tl_vec2){{index > 0 ? (x[-1] + x[0]) / 2 : *x - LANE_TO_WALL,
                      index < lanes->count - 1 ? (x[0] + x[1]) / 2 : *x + LANE_TO_WALL}};
}

void tl_level_free(tl_level *level) {
    if (!level)
        return;
    tl_arena arena = level->arena; // the level is inside it
    tl_arena_free(&arena);
}

const char *const TL_TECHNIQUE_NAMES[TL_TECHNIQUE_COUNT] = {"gun", "fling", "window", "cargo"};

tl_technique tl_technique_named(const char *word) {
    tl_technique technique = 0;
    while (technique < TL_TECHNIQUE_COUNT && strcmp(word, TL_TECHNIQUE_NAMES[technique]) != 0)
        technique++;
    return technique;
}

tl_actor_id tl_entity_with_id(const tl_entity *entities, int actor_count, const char *id) {
    for (tl_actor_id actor = TL_FIRST_ENTITY; actor < actor_count; actor++)
        if (entities[actor].id && strcmp(id, entities[actor].id) == 0)
            return actor;
    return TL_NOBODY;
}

void tl_wire_add_sources(const tl_wire *wire, tl_actors *sources) {
    if (wire->kind == TL_WIRE_SIGNAL)
        tl_actors_add(sources, wire->source);
    for (int i = 0; i < wire->input_count; i++)
        tl_wire_add_sources(&wire->inputs[i], sources);
}

tl_actors tl_wired_sources(const tl_level *level) {
    tl_actors sources = {0};
    for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++) {
        if (level->entities[id].when)
            tl_wire_add_sources(level->entities[id].when, &sources);
        if (level->entities[id].inputs)
            tl_wire_add_sources(level->entities[id].inputs, &sources);
    }
    return sources;
}
