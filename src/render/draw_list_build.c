#include "render/draw_list_build.h"

#include "portal/portal.h"
#include "render/contact_shadows.h"
#include "render/film_camera.h"
#include "render/looks/looks.h"
#include "replay/interpolate.h"

#define LIST_LOOK(name) look_##name,
static look *const LOOKS[] = {look_player, TL_ENTITY_TYPES(LIST_LOOK)}; // by tl_actor.type

// Clips a body's instances at the plane of the portal that it straddles, and adds a copy at the linked portal, which
// shows the part that has gone through.
static void slice(draw_list *out, int first, const tl_game *game, tl_portal_id id) {
    const tl_portal *entry = &game->portals[id], *exit = &game->portals[entry->link];
    for (int i = first, end = out->opaque.count; i < end; i++) {
        opaque_instance image = out->opaque.items[i];
        const float height = tl_portal_point_to_local(entry, image.centre).x;
        out->opaque.items[i].slice = tl_plane_through(entry->position, entry->normal);
        image.centre = tl_entry_to_exit_point(entry, exit, image.centre);
        image.axes = tl_entry_to_exit_axes(entry, exit, &image.axes);
        image.slice = tl_plane_through(exit->position, exit->normal);
        if (height < image.radius)
            draw_list_add_opaque(out, image);
    }
}

// A glow cannot be cut, so it goes to whichever end its centre is at.
static void carry_glows(draw_list *out, int first, const tl_game *game, tl_portal_id id) {
    const tl_portal *entry = &game->portals[id];
    for (int i = first; i < out->translucent.count; i++) {
        translucent_quad *glow = &out->translucent.items[i];
        if (glow->style == QUAD_SPOT && tl_portal_point_to_local(entry, glow->centre).x < 0)
            glow->centre = tl_entry_to_exit_point(entry, &game->portals[entry->link], glow->centre);
    }
}

// The portal to clip a body at. While its mesh is still turning upright, it can reach into one that its box has left.
static tl_portal_id slicing_portal(const tl_game *game, tl_actor_id id, tl_interpolated seen, const pen *p) {
    if (seen.portal != TL_NO_PORTAL || p->axes.up.z > 0.999f)
        return seen.portal;
    const float reach = tl_length(game->actors[id].extent);
    for (tl_portal_id i = 0; i < game->level->portal_count; i++) {
        const tl_portal *portal = &game->portals[i];
        const tl_vec3 local = tl_portal_point_to_local(portal, p->origin);
        if (portal->link != TL_NO_PORTAL && local.x > 0 && local.x < reach && tl_portal_outline_holds(portal, local))
            return i;
    }
    return TL_NO_PORTAL;
}

static void add_actor(draw_list *out, const render_frame *frame, const shape_set *shapes, tl_actor_id id) {
    const tl_game *game = frame->game;
    const posture *pose = &frame->anim->postures[id];
    const tl_interpolated seen = tl_interpolate_actor(game, id, frame->alpha);
    const subject it = {
        .frame = frame,
        .shapes = shapes,
        .id = id,
        .entity = tl_entity_of(game, id),
        .wiring = game->wiring[id],
        .state = game->states[id],
        .half = tl_scale(tl_entity_of(game, id)->size, 0.5f),
        .seconds = render_frame_ambient_seconds(frame),
        .since_event = ((float)(frame->anim->ticks - pose->event_tick) + frame->alpha) * TL_TICK_SECONDS,
    };
    const pen p = {out, tl_add(seen.position, tl_lerp(pose->previous_offset, pose->offset, frame->alpha)),
                   posture_axes(pose, frame->alpha)};
    const int first = out->opaque.count, first_quad = out->translucent.count;
    LOOKS[game->actors[id].type](&p, &it);
    for (int i = first; i < out->opaque.count; i++)
        out->opaque.items[i].player = id == TL_PLAYER;
    contact_shadows_add(out, game, id, seen.position);
    if (!tl_has_trait(game, id, TL_TRAIT_FREE_BODY))
        return;
    const tl_portal_id portal = slicing_portal(game, id, seen, &p);
    if (portal != TL_NO_PORTAL && game->portals[portal].link != TL_NO_PORTAL) {
        slice(out, first, game, portal);
        carry_glows(out, first_quad, game, portal);
    }
}

static void add_wires(const pen *world, const tl_game *game) {
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++) {
        const tl_entity *entity = tl_entity_of(game, id);
        if (tl_has_feature(game, id, TL_TYPE_NO_CABLES) || tl_has_trait(game, id, TL_TRAIT_FREE_BODY | TL_TRAIT_HIDDEN))
            continue;
        if (entity->when)
            draw_wires(world, game, entity->when, id);
        if (entity->inputs)
            draw_wires(world, game, entity->inputs, id);
    }
}

static void add_sparks(const pen *world, const render_frame *frame) {
    for (const spark *p = frame->anim->sparks; p < frame->anim->sparks + MAX_SPARKS; p++)
        if (p->ticks_left)
            pen_spot(world, tl_along(p->position, p->velocity, frame->alpha * TL_TICK_SECONDS), p->size, p->color,
                     2 * (float)p->ticks_left / (float)p->life);
}

void draw_list_build(draw_list *out, const render_frame *frame, const shape_set *shapes) {
    const pen world = {out, TL_ZERO, WORLD_AXES};
    draw_list_clear(out);
    for (tl_actor_id id = TL_PLAYER; id < frame->game->level->actor_count; id++)
        if (frame->game->actors[id].present && (id != TL_PLAYER || frame->game->sim->player.alive))
            add_actor(out, frame, shapes, id);
    film_camera_add(out, frame);
    add_wires(&world, frame->game);
    draw_player_portals(&world, frame);
    if (frame->hinted)
        draw_hinted_portal(&world, frame->hinted);
    draw_shots(&world, frame);
    draw_panel_ghosts(&world, frame);
    if (!frame->calm)
        add_sparks(&world, frame);
    if (frame->aim)
        draw_aim(&world, frame);
}
