#include "solve/intents.h"

#include "game/camera/frame.h"
#include "game/player/aim.h"
#include "solve/shots.h"

static const float NEAR_THINGS = 30;
static const float ARMS_LENGTH = 0.9f;
static const float SAME_LANE = 1;
static const float WALK_IN_HEIGHT = 0.8f; // of a wall portal's centre above the player's. A higher one needs a jump

enum { INTENTS_IN_A_BURST = 2, FALL_TICKS = 300, LOOK_TICKS = 100 };

// ---- Small moves

static const tl_game *game_of(const tl_burst *b) {
    return b->performer.game;
}

static tl_vec3 here(const tl_burst *b) {
    return game_of(b)->actors[TL_PLAYER].position;
}

static bool one_in(tl_burst *b, int count) {
    return tl_random_below(&b->random, count) == 0;
}

static int between(tl_burst *b, int low, int high) {
    return low + tl_random_below(&b->random, high - low + 1);
}

static void wait_for(tl_burst *b, int ticks) {
    tl_burst_act(b, (tl_action){.kind = TL_ACTION_WAIT, .ticks = ticks});
}

static void land(tl_burst *b, int way) {
    if (!tl_is_supported(game_of(b)))
        tl_burst_act(b, (tl_action){.kind = TL_ACTION_FALL, .ticks = FALL_TICKS, .way = way});
}

static void run_to(tl_burst *b, float y, tl_at_edge at_edge) {
    tl_burst_act(b, (tl_action){.kind = TL_ACTION_RUN, .y = y, .at_edge = at_edge});
}

static void step(tl_burst *b, int way) {
    tl_burst_act(b, (tl_action){.kind = TL_ACTION_STEP, .way = way});
}

static void step_toward(tl_burst *b, float x) {
    const tl_lanes *lanes = &game_of(b)->level->lanes;
    x = tl_clamp(x, lanes->x[0], lanes->x[lanes->count - 1]);
    for (int i = 1; i < lanes->count && fabsf(x - here(b).x) > SAME_LANE; i++)
        step(b, x > here(b).x ? 1 : -1);
}

// Something may be in the way in one lane and not in the other.
static void go_to(tl_burst *b, tl_vec3 place) {
    if (one_in(b, 2))
        step_toward(b, place.x);
    run_to(b, place.y, place.z < here(b).z - 2 && !one_in(b, 4) ? TL_EDGE_DROP : TL_EDGE_JUMP);
    if (tl_is_supported(game_of(b)) && fabsf(place.y - here(b).y) < SAME_LANE)
        step_toward(b, place.x);
}

// ---- Going about

static int way_to_exit(const tl_burst *b) {
    const tl_game *game = game_of(b);
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++)
        if (tl_has_feature(game, id, TL_TYPE_GOAL))
            return game->actors[id].position.y > here(b).y ? 1 : -1;
    return 1;
}

static void explore(tl_burst *b) {
    const int way = one_in(b, 4) ? -way_to_exit(b) : way_to_exit(b);
    const int metres = one_in(b, 3) ? between(b, 1, 5) : between(b, 5, 20);
    run_to(b, here(b).y + (float)(way * metres), (tl_at_edge)tl_random_below(&b->random, 3));
    land(b, 0);
}

static void change_lane(tl_burst *b) {
    const tl_lanes *lanes = &game_of(b)->level->lanes;
    step_toward(b, lanes->x[tl_random_below(&b->random, lanes->count)]);
    explore(b);
}

static void jump(tl_burst *b) {
    const int way = between(b, -1, 1);
    tl_burst_act(b, (tl_action){.kind = TL_ACTION_JUMP, .ticks = between(b, 25, 45), .way = way});
    land(b, way);
}

static void wait_a_while(tl_burst *b) {
    wait_for(b, one_in(b, 2) ? between(b, 30, 120) : between(b, 120, 400));
}

static void look_about(tl_burst *b) {
    static const tl_vec2 EDGES[] = {{{0.96f, 0}}, {{0.96f, 0}}, {{-0.96f, 0}}, {{0, 0.96f}}, {{0, -0.96f}}};
    if (tl_camera_rig(game_of(b))->mode != TL_RIG_FOLLOW)
        return;
    b->look = EDGES[tl_random_below(&b->random, TL_COUNT(EDGES))];
    b->look.x *= (float)way_to_exit(b);
    wait_for(b, LOOK_TICKS);
}

// ---- Things

static bool is_worth_a_visit(const tl_burst *b, tl_actor_id id) {
    const tl_game *game = game_of(b);
    if (!game->actors[id].present || id == game->sim->player.carried ||
        tl_has_trait(game, id, TL_TRAIT_PAWN | TL_TRAIT_TARGET))
        return false;
    if (tl_entity_of(game, id)->inputs) // it works by its wires alone
        return false;
    if (tl_has_trait(game, id, TL_TRAIT_USABLE))
        return !game->sim->player.carried;
    return tl_has_feature(game, id, TL_TYPE_GOAL) || tl_actors_has(b->signals, id) ||
           tl_entity_of(game, id)->path.count;
}

// Nearer ones are likelier.
static tl_actor_id choose_thing(tl_burst *b) {
    tl_actor_id chosen = TL_NOBODY;
    float least = NEAR_THINGS;
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game_of(b)->level->actor_count; id++) {
        if (!is_worth_a_visit(b, id))
            continue;
        const float distance = tl_distance(game_of(b)->actors[id].position, here(b));
        const float score = (distance + 4) * tl_random_between(&b->random, 0.2f, 1);
        if (distance < NEAR_THINGS && score < least) {
            least = score;
            chosen = id;
        }
    }
    return chosen;
}

static void use(tl_burst *b) {
    tl_burst_act(b, (tl_action){.kind = TL_ACTION_USE});
}

// Uses it, or puts what is carried on it, or stands on it.
static void visit(tl_burst *b) {
    const tl_game *game = game_of(b);
    const tl_actor_id id = choose_thing(b);
    if (id == TL_NOBODY)
        return;
    tl_vec3 place = game->actors[id].position;
    const bool by_hand = tl_has_trait(game, id, TL_TRAIT_USABLE) ||
                         (game->sim->player.carried && !tl_has_feature(game, id, TL_TYPE_GOAL) && !one_in(b, 4));
    if (by_hand)
        place.y -= tl_sign(place.y - here(b).y) * ARMS_LENGTH;
    go_to(b, place);
    land(b, 0);
    if (by_hand && fabsf(place.y - here(b).y) < ARMS_LENGTH)
        use(b);
    else if (tl_entity_of(game, id)->path.count)
        wait_a_while(b);
}

static void put_down(tl_burst *b) {
    if (!game_of(b)->sim->player.carried)
        return;
    use(b);
    wait_for(b, between(b, 20, 120));
}

// ---- Portals

// How far it is to get into a portal, or FLT_MAX if it is out of reach from here.
static float way_in(const tl_burst *b, const tl_portal *portal) {
    const tl_vec3 offset = tl_sub(portal->position, here(b));
    if (portal->normal.z < -0.7f || offset.z > 3)
        return FLT_MAX;
    return fabsf(offset.y) + fabsf(offset.x) / 2 + (portal->normal.z > 0.7f ? 0 : 2 * fabsf(offset.z));
}

static void enter(tl_burst *b, tl_portal portal) {
    if (portal.normal.z > 0.7f && game_of(b)->sim->player.carried && one_in(b, 2)) {
        step_toward(b, portal.position.x);
        run_to(b, portal.position.y - tl_sign(portal.position.y - here(b).y) * (portal.half_length + 0.1f),
               TL_EDGE_STOP);
        use(b);
        wait_for(b, between(b, 100, 280));
        return;
    }
    go_to(b, tl_along(portal.position, tl_v3(0, portal.normal.y, 0), -1));
    if (fabsf(portal.normal.x) > TL_FACES_X && fabsf(portal.position.y - here(b).y) < SAME_LANE) {
        if (portal.position.z > here(b).z + WALK_IN_HEIGHT)
            tl_burst_act(b, (tl_action){.kind = TL_ACTION_JUMP, .ticks = 36});
        step(b, portal.normal.x < 0 ? 1 : -1);
    }
    for (int i = 0; i < 2 && !one_in(b, 6); i++)
        land(b, 0);
}

static void enter_a_portal(tl_burst *b) {
    const tl_game *game = game_of(b);
    const tl_portal *chosen = NULL;
    float least = NEAR_THINGS;
    for (const tl_portal *portal = game->portals; portal < game->portals + game->level->portal_count; portal++) {
        if (portal->link == TL_NO_PORTAL)
            continue;
        const float score = way_in(b, portal) * tl_random_between(&b->random, 0.5f, 1);
        if (score < least) {
            least = score;
            chosen = portal;
        }
    }
    if (chosen)
        enter(b, *chosen);
}

typedef enum wish { WISH_NEW, WISH_NEAR, WISH_UNDERFOOT } wish;

// Lower is better.
static float score_of(tl_burst *b, const tl_click *click, wish wanted) {
    const float luck = tl_random_between(&b->random, 0.3f, 1);
    if (wanted == WISH_NEAR)
        return click->placed.present ? luck * way_in(b, &click->placed) : FLT_MAX;
    if (wanted == WISH_UNDERFOOT) {
        const tl_game *game = game_of(b);
        float least = FLT_MAX;
        for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count && click->placed.normal.z > 0.7f; id++)
            if (game->actors[id].present && tl_has_trait(game, id, TL_TRAIT_HEAVY))
                least = tl_min(least, fabsf(game->actors[id].position.y - click->placed.position.y));
        return least < 2 ? luck * least : FLT_MAX;
    }
    if (!click->placed.present)
        return luck - 0.5f;
    const int tries = tl_archive_tries(b->archive, (tl_fact){TL_FACT_PORTAL, tl_portal_fact_key(&click->placed)});
    const bool far = way_in(b, &click->placed) > 6;
    return tries < 0 ? luck / 10 : luck * (far ? 0.6f : 1) * (click->through_window ? 0.6f : 1);
}

// False if no click suits.
static bool shoot(tl_burst *b, tl_portal_id portal, wish wanted) {
    if (!tl_burst_goes_on(b))
        return false;
    tl_clicks clicks;
    tl_find_clicks(game_of(b), portal, b->performer.bans, &b->random, &clicks);
    const tl_click *best = NULL;
    float least = NEAR_THINGS;
    for (const tl_click *click = clicks.items; click < clicks.items + clicks.count; click++) {
        const float score = score_of(b, click, wanted);
        if (score < least) {
            least = score;
            best = click;
        }
    }
    if (best)
        tl_burst_act(b, (tl_action){.kind = TL_ACTION_SHOOT, .portal = portal, .aim = best->aim});
    return best != NULL;
}

static tl_portal_id other_than(tl_portal_id portal) {
    return portal == TL_PORTAL_A ? TL_PORTAL_B : TL_PORTAL_A;
}

static tl_portal_id either_portal(tl_burst *b) {
    const tl_portal_id portal = one_in(b, 2) ? TL_PORTAL_A : TL_PORTAL_B;
    return tl_gun_has(game_of(b), portal) ? portal : other_than(portal);
}

static void shoot_somewhere_new(tl_burst *b) {
    shoot(b, either_portal(b), WISH_NEW);
}

// The far end may be there already.
static void open_a_way(tl_burst *b) {
    const tl_portal_id near = either_portal(b);
    if (!game_of(b)->portals[other_than(near)].present || !one_in(b, 3))
        shoot(b, other_than(near), WISH_NEW);
    if (shoot(b, near, WISH_NEAR) && game_of(b)->portals[near].link != TL_NO_PORTAL)
        enter(b, game_of(b)->portals[near]);
}

static void open_a_window(tl_burst *b) {
    const tl_portal_id window = either_portal(b);
    if (!game_of(b)->portals[other_than(window)].present || one_in(b, 2))
        shoot(b, other_than(window), WISH_NEW);
    if (shoot(b, window, WISH_NEAR))
        shoot(b, other_than(window), WISH_NEW);
}

static void open_a_trapdoor(tl_burst *b) {
    const tl_portal_id trap = either_portal(b);
    if (!game_of(b)->portals[other_than(trap)].present || one_in(b, 2))
        shoot(b, other_than(trap), WISH_NEW);
    if (shoot(b, trap, WISH_UNDERFOOT))
        wait_for(b, between(b, 80, 240));
}

// ---- In the air

static void steer(tl_burst *b) {
    if (one_in(b, 2))
        tl_burst_act(b, (tl_action){.kind = TL_ACTION_FALL, .ticks = between(b, 10, 90)});
    if (one_in(b, 3))
        run_to(b, here(b).y + tl_random_between(&b->random, -4, 4), TL_EDGE_STOP);
    land(b, one_in(b, 2) ? 0 : between(b, -1, 1));
}

static void shoot_in_flight(tl_burst *b) {
    tl_burst_act(
        b,
        (tl_action){.kind = TL_ACTION_FALL, .ticks = between(b, 1, 70), .way = one_in(b, 2) ? 0 : between(b, -1, 1)});
    shoot(b, either_portal(b), one_in(b, 2) ? WISH_NEW : WISH_UNDERFOOT);
    land(b, 0);
}

static void step_in_flight(tl_burst *b) {
    step(b, one_in(b, 2) ? 1 : -1);
    land(b, 0);
}

// ---- Choosing

typedef struct intent {
    void (*play)(tl_burst *b);
    int share;
} intent;

static const intent ON_THE_GROUND[] = {
    {explore, 12},      {change_lane, 3},     {visit, 7},          {put_down, 1},
    {jump, 1},          {wait_a_while, 2},    {look_about, 1},     {open_a_way, 9},
    {open_a_window, 3}, {open_a_trapdoor, 3}, {enter_a_portal, 3}, {shoot_somewhere_new, 5},
};
static const intent IN_THE_AIR[] = {{steer, 5}, {shoot_in_flight, 3}, {step_in_flight, 1}, {enter_a_portal, 1}};

static void play_one_of(tl_burst *b, const intent *intents, int count) {
    int total = 0;
    for (int i = 0; i < count; i++)
        total += intents[i].share;
    int draw = tl_random_below(&b->random, total);
    for (; draw >= intents->share; intents++)
        draw -= intents->share;
    intents->play(b);
}

// An intent that finds nothing to do does not count, up to a point.
void tl_play_intents(tl_burst *burst) {
    enum { MAX_TRIES = 8 };
    const tl_input *last = &game_of(burst)->world->input;
    if (last->look && !one_in(burst, 4))
        burst->look = tl_cursor_to_screen(last->cursor);
    int played = 0;
    for (int i = 0; i < MAX_TRIES && played < INTENTS_IN_A_BURST && tl_burst_goes_on(burst); i++) {
        const int before = burst->step_count;
        if (tl_is_supported(game_of(burst)))
            play_one_of(burst, ON_THE_GROUND, TL_COUNT(ON_THE_GROUND));
        else
            play_one_of(burst, IN_THE_AIR, TL_COUNT(IN_THE_AIR));
        if (burst->step_count > before)
            played++;
    }
    if (burst->ticks == 0)
        wait_for(burst, 1);
}
