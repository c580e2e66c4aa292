// The player: a jointed robot, dressed as a stunt double. In its own space X is forward, and it fits the player's box.
//
// It must read against any wall and at any size. So it is a few large shapes, a white helmet with a black visor over an
// orange suit, which shine a little for the dark sets and have a black outline for the bright ones.
#include "render/looks/looks.h"

static const float THIGH = 0.3f, SHIN = 0.3f, UPPER_ARM = 0.22f, FOREARM = 0.24f;
static const float SOLE = -0.85f, ANKLE_HEIGHT = 0.09f, HIP_HEIGHT = -0.2f;
static const float OUTLINE_SHARE = 1.8f / 720, MIN_OUTLINE = 0.014f, MAX_OUTLINE = 0.07f; // of the frame; in metres

static const ink SUIT = {0xff6a13, 0.35f}, SHELL = {0xf4f1e8, 0.3f}, RUBBER = {0x1d222c, 0}, VISOR = {0x07090e, 0},
                 EYES = {0xbffcff, 1}, OUTLINE = {0x000000, 0};

typedef struct robot {
    gait pose;
    float outline;  // in metres
    float seconds;  // for what moves only for show
    uint32_t color; // of the portal that it last shot
} robot;

static gait interpolate_gait(const anim_state *anim, float alpha) {
    const gait a = anim->previous_gait, b = anim->gait;
    return (gait){.stride = tl_mix(a.stride, b.stride, alpha),
                  .run = tl_mix(a.run, b.run, alpha),
                  .air = tl_mix(a.air, b.air, alpha),
                  .squash = tl_mix(a.squash, b.squash, alpha),
                  .recoil = tl_mix(a.recoil, b.recoil, alpha),
                  .carry = tl_mix(a.carry, b.carry, alpha),
                  .cheer = tl_mix(a.cheer, b.cheer, alpha),
                  .lean = tl_mix(a.lean, b.lean, alpha),
                  .fall = tl_mix(a.fall, b.fall, alpha),
                  .aim = tl_lerp(a.aim, b.aim, alpha),
                  .gaze = tl_lerp(a.gaze, b.gaze, alpha)};
}

// Outlines the shape that was drawn last, with a larger copy. The copy is mirrored, which turns it inside out, so only
// its far side is drawn and it shows only round the edge.
static void outline(const pen *p, const robot *r) {
    if (!p->list->opaque.count)
        return;
    opaque_instance hull = p->list->opaque.items[p->list->opaque.count - 1];
    hull.axes.right = tl_scale(hull.axes.right, -1);
    hull.half = tl_add(hull.half, tl_splat(r->outline));
    hull.radius = tl_length(hull.half);
    hull.color = color_rgb(OUTLINE.color);
    hull.glow = OUTLINE.glow;
    draw_list_add_opaque(p->list, hull);
}

// Two-bone inverse kinematics: the position of the knee or elbow, bent toward `bend`.
static tl_vec3 joint(tl_vec3 root, tl_vec3 tip, float upper, float lower, tl_vec3 bend) {
    const tl_vec3 along = tl_unit(tl_sub(tip, root));
    const float span = tl_clamp(tl_distance(root, tip), 0.05f, upper + lower);
    const float reach = (span * span + upper * upper - lower * lower) / (2 * span);
    return tl_along(tl_along(root, along, reach), tl_unit(tl_flatten(bend, along)),
                    sqrtf(tl_max(upper * upper - reach * reach, 0)));
}

static void draw_leg(const pen *p, const robot *r, float hip_height, float side) {
    const gait *g = &r->pose;
    const float phase = g->stride + (side > 0 ? 0 : GLM_PIf), braking = tl_max(-g->lean, 0);
    const tl_vec3 running = tl_v3(0.32f * g->run * sinf(phase) + 0.07f * side * (1 - g->run) + 0.2f * braking, 0,
                                  0.24f * g->run * tl_max(cosf(phase) + 0.2f, 0));
    // The knees are drawn up on the way up, and the feet reach for the ground on the way down.
    const float tuck = 1 - 0.8f * tl_max(g->fall, 0);
    const tl_vec3 flying = tl_v3(0.2f * side, 0, (side > 0 ? 0.26f : 0.1f) * tuck);
    const tl_vec3 hip = tl_v3(0, 0.11f * side, hip_height),
                  ankle = tl_add(tl_v3(0, 0.135f * side, SOLE + ANKLE_HEIGHT), tl_lerp(running, flying, g->air));
    const tl_vec3 knee = joint(hip, ankle, THIGH, SHIN, tl_v3(1, 0.25f * side, 0));
    pen_rod(p, hip, tl_lerp(hip, knee, 1.12f), 0.078f, SUIT);
    outline(p, r);
    pen_rod(p, knee, ankle, 0.082f, SHELL);
    outline(p, r);
    pen_box(p, tl_add(ankle, tl_v3(0.045f, 0, -0.025f)), tl_v3(0.15f, 0.095f, 0.065f), RUBBER);
}

static void draw_arm(const pen *chest, const robot *r, tl_vec3 shoulder, tl_vec3 hand) {
    const tl_vec3 elbow = joint(shoulder, hand, UPPER_ARM, FOREARM, tl_v3(-0.6f, shoulder.y, -1));
    pen_rod(chest, shoulder, elbow, 0.058f, RUBBER);
    pen_rod(chest, elbow, tl_lerp(elbow, hand, 1.15f), 0.068f, SHELL);
    outline(chest, r);
}

static void draw_gun(const pen *chest, const robot *r, tl_vec3 hand, tl_vec3 aim) {
    const pen gun = pen_pointed(chest, hand, aim);
    pen_rod(&gun, tl_v3(0, 0, -0.1f), tl_v3(0, 0, 0.17f), 0.095f, RUBBER);
    pen_rod(&gun, tl_v3(0, 0, 0.13f), tl_v3(0, 0, 0.22f), 0.11f, LIT(r->color));
    pen_spot(&gun, tl_v3(0, 0, 0.24f), 0.18f + 0.4f * r->pose.recoil, r->color, 0.4f + r->pose.recoil);
}

// The eyes blink, screw up on a hard landing and for joy, and widen in a long fall.
static float eye_height(const robot *r) {
    const gait *g = &r->pose;
    if (fmodf(r->seconds, 3.7f) > 3.58f)
        return 0.01f;
    return 0.062f * (1 + 0.45f * g->air * tl_max(g->fall, 0)) * (1 - 0.7f * tl_max(g->squash, g->cheer));
}

static void draw_head(const pen *chest, const robot *r, tl_vec3 gaze) {
    const tl_rotation turn = {32 * gaze.z, glm_deg(atan2f(gaze.y, gaze.x)), 10 * r->pose.cheer};
    const pen head = pen_moved(chest, tl_v3(0.01f, 0, 0.68f - 0.05f * r->pose.squash), turn);
    pen_rounded(&head, TL_ZERO, tl_v3(0.255f, 0.275f, 0.235f), 0.17f, SHELL);
    outline(&head, r);
    pen_rounded(&head, tl_v3(0.135f, 0, -0.015f), tl_v3(0.145f, 0.235f, 0.135f), 0.08f, VISOR);
    pen_box(&head, tl_v3(-0.03f, 0, 0.16f), tl_v3(0.215f, 0.055f, 0.09f), SUIT);
    pen_rod(&head, tl_v3(-0.06f, -0.3f, -0.02f), tl_v3(-0.06f, 0.3f, -0.02f), 0.085f, SUIT);
    for (int side = -1; side <= 1; side += 2)
        pen_box(&head, tl_v3(0.275f, 0.085f * (float)side, -0.015f + 0.03f * gaze.z),
                tl_v3(0.014f, 0.042f + 0.015f * r->pose.cheer, eye_height(r)), EYES);
}

// It hangs at rest, and streams out behind a run or a flight.
static void draw_scarf(const pen *chest, const robot *r) {
    const gait *g = &r->pose;
    const float wind = tl_max(g->run, g->air);
    const tl_vec3 way = tl_v3(-0.45f - wind, 0, -1 + wind * (0.95f + 1.4f * g->air * g->fall));
    tl_vec3 from = tl_v3(-0.14f, 0, 0.44f);
    pen_box(chest, tl_v3(0, 0, 0.43f), tl_v3(0.15f, 0.17f, 0.045f), LIT(r->color));
    for (int i = 0; i < 2; i++) {
        const float flutter = 0.5f * wind * sinf(17 * r->seconds - 2 * (float)i);
        const tl_vec3 to = tl_along(from, tl_unit(tl_along(way, TL_UP, flutter)), 0.23f);
        pen_rod(chest, from, to, 0.05f + 0.012f * (float)i, LIT(r->color));
        from = to;
    }
}

// Where a hand that is not aiming is, from its shoulder.
static tl_vec3 free_hand(const gait *g, float side) {
    const float swing = -sinf(g->stride) * side * g->run;
    const tl_vec3 walking = tl_v3(0.06f + 0.26f * swing + 0.2f * g->squash, side * (0.04f + 0.2f * g->squash),
                                  -0.41f + 0.16f * g->run + 0.25f * g->squash);
    const tl_vec3 flying = tl_v3(-0.12f, 0.26f * side, -0.05f + 0.3f * g->fall);
    return tl_lerp(walking, flying, g->air);
}

static void draw_arms(const pen *chest, const robot *r, const tl_game *game, tl_vec3 aim) {
    const gait *g = &r->pose;
    const tl_vec3 to_load = tl_limit(tl_axes_to_local(&chest->axes, game->sim->player.arm), 0.44f);
    for (int side = -1; side <= 1; side += 2) {
        const bool aims = game->level->gun != TL_GUN_NONE && side > 0;
        const tl_vec3 shoulder = tl_v3(0, 0.25f * (float)side, 0.32f),
                      raised = tl_v3(0.05f, 0.26f * (float)side, 0.36f);
        const tl_vec3 empty = aims ? tl_scale(aim, 0.4f - 0.16f * g->recoil) : free_hand(g, (float)side);
        const tl_vec3 hand = tl_add(shoulder, tl_lerp(tl_lerp(empty, raised, g->cheer), to_load, g->carry));
        draw_arm(chest, r, shoulder, hand);
        if (aims)
            draw_gun(chest, r, hand, tl_lerp(aim, raised, g->cheer));
    }
}

static tl_vec3 in_chest_space(const pen *chest, const pen *body, tl_vec3 direction) {
    return tl_axes_to_local(&chest->axes, tl_axes_to_world(&body->axes, tl_unit(direction)));
}

void look_player(const pen *p, const subject *it) {
    const tl_game *game = it->frame->game;
    const tl_view *camera = &it->frame->camera;
    const float frame_metres = 2 * camera->half_height * tl_world_to_view(camera, p->origin).z;
    const robot r = {
        .pose = interpolate_gait(it->frame->anim, it->frame->alpha),
        .outline = tl_clamp(OUTLINE_SHARE * frame_metres, MIN_OUTLINE, MAX_OUTLINE),
        .seconds = it->seconds,
        .color = game->level->gun != TL_GUN_NONE ? portal_color(game, it->frame->anim->last_fired) : COLOR_DANGER,
    };
    const gait *g = &r.pose;
    const float bob = 0.03f * g->run * (1 - g->air) * cosf(2 * g->stride) + 0.008f * sinf(2.2f * it->seconds);
    const float hip_height = HIP_HEIGHT - 0.05f * g->run - 0.27f * g->squash + bob;
    draw_leg(p, &r, hip_height, -1);
    draw_leg(p, &r, hip_height, 1);

    const float pitch = -10 * g->run - 26 * g->lean - 20 * g->squash + 8 * g->cheer;
    const pen hips = pen_moved(p, tl_v3(0, 0, hip_height), (tl_rotation){pitch, 0, 0});
    const pen chest = pen_moved(&hips, tl_v3(0, 0, 0.13f), (tl_rotation){0, 0, 0});
    pen_rounded(&chest, tl_v3(0, 0, 0.14f), tl_v3(0.175f, 0.21f, 0.29f), 0.12f, SUIT);
    outline(&chest, &r);
    pen_box(&chest, tl_v3(0, 0, 0), tl_v3(0.18f, 0.215f, 0.04f), RUBBER);
    pen_box(&chest, tl_v3(0.16f, 0, 0.22f), tl_v3(0.03f, 0.1f, 0.08f), SHELL);
    draw_scarf(&chest, &r);
    draw_head(&chest, &r, in_chest_space(&chest, p, g->gaze));
    draw_arms(&chest, &r, game, in_chest_space(&chest, p, g->aim));
}
