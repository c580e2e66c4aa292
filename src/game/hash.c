#include "game/hash.h"

#include "core/hash.h"
#include "game/rules.h"
#include "physics/touch.h"

static const uint32_t MINUS_ZERO = 0x80000000; // as a float's bits

static void hash_ints(uint64_t *hash, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        tl_hash_int(hash, values[i]);
}

static void hash_floats(uint64_t *hash, const float *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        tl_hash_float(hash, values[i]);
}

#define HASH_INTS(hash, ...)                                                                                           \
    hash_ints(hash, (int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))
#define HASH_FLOATS(hash, ...) hash_floats(hash, (float[]){__VA_ARGS__}, sizeof((float[]){__VA_ARGS__}) / sizeof(float))
#define XYZ(v) (v).x, (v).y, (v).z

static void hash_pose(uint64_t *hash, const tl_camera *pose) {
    HASH_FLOATS(hash, XYZ(pose->position), pose->rotation.pitch, pose->rotation.yaw, pose->rotation.roll, pose->fov);
}

static void hash_camera(uint64_t *hash, const tl_camera_state *c) {
    const tl_follow *f = &c->follow;
    hash_pose(hash, &c->pose);
    hash_pose(hash, &c->previous);
    hash_pose(hash, &c->rig_pose);
    hash_pose(hash, &c->blend_from);
    HASH_FLOATS(hash, XYZ(c->view.eye), XYZ(c->view.axes.forward), XYZ(c->view.axes.right), XYZ(c->view.axes.up),
                c->view.half_width, c->view.half_height);
    HASH_FLOATS(hash, c->aspect, XYZ(c->give), XYZ(c->correction), XYZ(f->anchor), XYZ(f->focus), f->look_ahead,
                f->zoom, f->lean, f->margin, c->rail_fraction, c->hurry);
    HASH_INTS(hash, c->zone, c->zone_ticks, c->rail_delay_ticks, c->handed_over, c->blend_ticks, c->blend_length,
              c->grace_ticks, c->cursor_still_ticks, c->magnifying);
}

static void hash_player(uint64_t *hash, const tl_player *p) {
    HASH_FLOATS(hash, p->facing, p->move, p->reversed, p->uphill, XYZ(p->aim), p->step.velocity, XYZ(p->step.goal),
                XYZ(p->arm));
    HASH_INTS(hash, p->alive, p->dead_ticks, p->coyote_ticks, p->jump_buffer_ticks, p->depth_buffer_ticks,
              p->unsteered_ticks, p->depth_wanted, p->ledge_ticks, p->steep_ticks, p->jumping, p->flung, p->coasting,
              p->step.ticks_left, p->step.into_portal, p->carried, p->arm_portal);
}

static void hash_shot(uint64_t *hash, const tl_shot *s) {
    HASH_FLOATS(hash, XYZ(s->position), XYZ(s->direction), XYZ(s->bend_direction));
    HASH_INTS(hash, s->flying, s->portal, s->bend_portal, s->ticks, s->portals);
}

static void hash_actor(uint64_t *hash, const tl_actor *a) {
    HASH_FLOATS(hash, XYZ(a->position), XYZ(a->extent));
    HASH_INTS(hash, a->flags, a->traits, a->type, a->first_component, a->component_count, a->present, a->split);
}

static void hash_body(uint64_t *hash, const tl_body *b) {
    HASH_FLOATS(hash, XYZ(b->velocity), XYZ(b->previous), XYZ(b->last_clear_position), XYZ(b->ground_normal), b->grip);
    HASH_INTS(hash, b->straddled_portal, b->previous_straddled_portal, b->grounded, b->base, b->base_solid, b->volume,
              b->held, b->direct_hit_wall, b->touch_count);
}

// An entity type's own state is all 32-bit members, so none can be left out.
static void hash_own_state(uint64_t *hash, void *state, size_t size) {
    for (size_t offset = 0; offset < size; offset += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, tl_at_offset(state, offset), sizeof word);
        tl_hash_int(hash, word == MINUS_ZERO ? 0 : word);
    }
}

static void hash_entity(uint64_t *hash, const tl_game *game, tl_actor_id id) {
    const tl_wiring *wiring = &game->wiring[id];
    hash_actor(hash, &game->actors[id]);
    hash_body(hash, &game->bodies[id]);
    HASH_INTS(hash, wiring->powered, wiring->was_powered, wiring->signal);
    hash_own_state(hash, game->states[id], tl_rules_of(game, id)->state_size);
    for (tl_actor_id other = TL_NOBODY; tl_touch_next_listed(&game->physics, id, &other);)
        tl_hash_int(hash, other);
}

static void hash_portal(uint64_t *hash, const tl_portal *p) {
    HASH_FLOATS(hash, XYZ(p->position), XYZ(p->normal), XYZ(p->right), XYZ(p->up), p->half_width, p->half_length);
    HASH_INTS(hash, p->link, p->present, p->fixed);
}

// The window's shape is left out. What the game took from it is the camera's `aspect`.
static void hash_input(uint64_t *hash, const tl_input *input) {
    HASH_FLOATS(hash, input->move, input->cursor.x, input->cursor.y);
    HASH_INTS(hash, input->depth, input->fire, input->jump, input->use, input->look);
}

uint64_t tl_game_hash(const tl_game *game) {
    uint64_t hash = TL_HASH_START;
    const tl_world *world = game->world;
    HASH_INTS(&hash, world->tick, world->deaths, world->shots_fired, world->won);
    HASH_INTS(&hash, game->sim->ticks, game->sim->checkpoint_wanted);
    hash_input(&hash, &world->input);
    hash_input(&hash, &world->previous_input);
    hash_player(&hash, &game->sim->player);
    hash_camera(&hash, &game->sim->camera);
    for (int i = 0; i < TL_MAX_SHOTS; i++)
        hash_shot(&hash, &game->sim->shots[i]);
    for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count; id++)
        hash_entity(&hash, game, id);
    for (tl_portal_id id = 0; id < game->level->portal_count; id++)
        hash_portal(&hash, &game->portals[id]);
    return hash;
}
