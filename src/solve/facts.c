#include "solve/facts.h"

#include "core/hash.h"
#include "game/camera/frame.h"
#include "game/rules.h"

// The sizes of cells, in metres.
static const tl_vec3 PLAYER_CELL = {{2, 3, 1.5f}}, AIR_CELL = {{3, 4, 4}}, PORTAL_CELL = {{2, 4, 4}},
                     BODY_CELL = {{3, 5, 2}};
static const tl_vec3 MOVER_CELL = {{2, 3, 2}}, CAMERA_CELL = {{6, 4, 3}};
static const float SPEED_CELL = 5, RESTING_SPEED = 0.5f, MOVER_REACH = 8;

enum { MAX_BODIES = 3, MAX_MOVERS = 2 };

static uint64_t key_of_cell(int salt, tl_vec3 place, tl_vec3 cell) {
    uint64_t key = TL_HASH_START;
    tl_hash_int(&key, salt);
    for (int axis = 0; axis < 3; axis++)
        tl_hash_int(&key, (int64_t)floorf(place.raw[axis] / cell.raw[axis] + 0.5f));
    return key;
}

static void add(tl_facts *facts, tl_fact_kind kind, uint64_t key) {
    tl_hash_int(&key, kind);
    facts->items[facts->count] = (tl_fact){kind, key};
    facts->count++;
}

static void add_stage(tl_facts *facts, const tl_game *game, const tl_actors *signals) {
    uint64_t key = TL_HASH_START;
    tl_hash_int(&key, game->sim->player.carried);
    for (tl_actor_id id = TL_NOBODY; tl_actors_next(signals, &id);)
        if (game->wiring[id].signal)
            tl_hash_int(&key, id);
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++) {
        const tl_rules *rules = tl_rules_of(game, id);
        if (tl_has_trait(game, id, TL_TRAIT_PAWN) && !game->actors[id].present)
            tl_hash_int(&key, -id);
        if (rules->progress)
            tl_hash_int(&key, rules->progress(game, id));
    }
    add(facts, TL_FACT_STAGE, key);
}

bool tl_is_supported(const tl_game *game) {
    return game->bodies[TL_PLAYER].grounded || game->sim->camera.correction.z > 0;
}

static void add_player(tl_facts *facts, const tl_game *game) {
    const tl_body *body = &game->bodies[TL_PLAYER];
    const tl_vec3 position = game->actors[TL_PLAYER].position;
    if (tl_is_supported(game))
        add(facts, TL_FACT_GROUND, key_of_cell(0, position, PLAYER_CELL));
    else
        add(facts, TL_FACT_AIR, key_of_cell((int)(tl_length(body->velocity) / SPEED_CELL), position, AIR_CELL));
}

uint64_t tl_portal_fact_key(const tl_portal *portal) {
    const tl_vec3 n = portal->normal;
    uint64_t key =
        key_of_cell((int)lroundf(n.x) + 3 * (int)lroundf(n.y) + 9 * (int)lroundf(n.z), portal->position, PORTAL_CELL);
    tl_hash_int(&key, TL_FACT_PORTAL);
    return key;
}

static void add_portals(tl_facts *facts, const tl_game *game) {
    uint64_t both = 0;
    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B; id++) {
        if (!game->portals[id].present)
            continue;
        facts->items[facts->count] = (tl_fact){TL_FACT_PORTAL, tl_portal_fact_key(&game->portals[id])};
        both += facts->items[facts->count].key;
        facts->count++;
    }
    if (game->portals[TL_PORTAL_A].link != TL_NO_PORTAL)
        add(facts, TL_FACT_LINK, both);
}

// The nearest to the player that has a trait and is not among those taken, or TL_NOBODY.
static tl_actor_id take_nearest(const tl_game *game, tl_traits trait, float reach, tl_actors *taken) {
    tl_actor_id nearest = TL_NOBODY;
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++) {
        if (!game->actors[id].present || !tl_has_trait(game, id, trait) || tl_actors_has(taken, id))
            continue;
        const float distance = tl_distance(game->actors[id].position, game->actors[TL_PLAYER].position);
        if (distance < reach) {
            reach = distance;
            nearest = id;
        }
    }
    tl_actors_add(taken, nearest);
    return nearest;
}

static void add_bodies(tl_facts *facts, const tl_game *game) {
    tl_actors taken = {0};
    for (int i = 0; i < MAX_BODIES; i++) {
        const tl_actor_id id = take_nearest(game, TL_TRAIT_HEAVY, FLT_MAX, &taken);
        const tl_body *body = &game->bodies[id];
        if (id != TL_NOBODY && !body->held && body->grounded && tl_length(body->velocity) < RESTING_SPEED)
            add(facts, TL_FACT_BODY, key_of_cell(id, game->actors[id].position, BODY_CELL));
    }
    for (int i = 0; i < MAX_MOVERS; i++) {
        const tl_actor_id id = take_nearest(game, TL_TRAIT_MOVER, MOVER_REACH, &taken);
        if (id != TL_NOBODY && tl_entity_of(game, id)->path.count)
            add(facts, TL_FACT_TIME, key_of_cell(id, game->actors[id].position, MOVER_CELL));
    }
}

static void add_camera(tl_facts *facts, const tl_game *game) {
    const tl_input *input = &game->world->input;
    if (tl_camera_rig(game)->mode == TL_RIG_RAIL)
        add(facts, TL_FACT_TIME, key_of_cell(0, game->sim->camera.rig_pose.position, CAMERA_CELL));
    else if (input->look)
        add(facts, TL_FACT_TIME, key_of_cell(-1, tl_v3(0, input->cursor.x, input->cursor.y), tl_splat(0.5f)));
}

tl_facts tl_facts_of(const tl_game *game, const tl_actors *signals) {
    tl_facts facts = {0};
    add_stage(&facts, game, signals);
    add_player(&facts, game);
    add_portals(&facts, game);
    add_bodies(&facts, game);
    add_camera(&facts, game);
    return facts;
}

uint64_t tl_fact_pair_key(tl_fact a, tl_fact b) {
    static const bool PAIRED[TL_FACT_KIND_COUNT][TL_FACT_KIND_COUNT] = {
        [TL_FACT_STAGE] = {[TL_FACT_GROUND] = true,
                           [TL_FACT_AIR] = true,
                           [TL_FACT_PORTAL] = true,
                           [TL_FACT_LINK] = true,
                           [TL_FACT_BODY] = true},
        [TL_FACT_GROUND] = {[TL_FACT_PORTAL] = true, [TL_FACT_BODY] = true, [TL_FACT_TIME] = true},
        [TL_FACT_PORTAL] = {[TL_FACT_BODY] = true},
    };
    if (!PAIRED[a.kind][b.kind])
        return 0;
    return (a.key * UINT64_C(0x9e3779b97f4a7c15)) ^ b.key;
}

uint64_t tl_situation_of(const tl_facts *facts) {
    uint64_t sum = 0;
    for (const tl_fact *fact = facts->items; fact < facts->items + facts->count; fact++) {
        if (fact->kind == TL_FACT_AIR)
            return 0;
        if (fact->kind == TL_FACT_STAGE || fact->kind == TL_FACT_GROUND || fact->kind == TL_FACT_BODY)
            sum += fact->key;
        else if (fact->kind == TL_FACT_PORTAL)
            sum++;
    }
    return sum;
}
