#include "game/dispatch.h"

#include "game/rules.h"

void tl_raise(tl_game *game, tl_event event) {
    tl_physics_raise(&game->physics, event);
}

void tl_clear_events(tl_game *game) {
    game->events.count = 0;
    game->events_delivered = 0;
}

bool tl_is_crushing(const tl_game *game, const tl_event *event) {
    return event->type == TL_EVENT_ENCROACHED_BY && tl_has_trait(game, event->other, TL_TRAIT_MOVER);
}

void tl_ask_for_post_touch(tl_game *game, const tl_event *touch) {
    tl_raise(
        game,
        (tl_event){.type = TL_EVENT_POST_TOUCH, .actor = touch->actor, .other = touch->other, .place = touch->place});
}

static tl_notify *find_notify(const tl_game *game, const tl_controller *controller, const tl_event *event) {
    if (event->type == TL_EVENT_LANDED)
        return controller->notify_landed;
    if (event->type == TL_EVENT_BUMP)
        return controller->notify_bump;
    if (event->type != TL_EVENT_HIT_WALL || game->bodies[event->actor].direct_hit_wall)
        return NULL;
    return event->falling && controller->notify_falling_hit_wall ? controller->notify_falling_hit_wall
                                                                 : controller->notify_hit_wall;
}

// Handlers may move or remove actors: what they raise joins the end of the queue, and an actor that has been removed
// hears nothing more.
void tl_deliver_events(tl_game *game) {
    while (game->events_delivered < game->events.count) {
        const int index = game->events_delivered;
        game->events_delivered++;
        const tl_event event = game->events.items[index];
        if (!game->actors[event.actor].present)
            continue;
        const tl_rules *rules = tl_rules_of(game, event.actor);
        tl_notify *notify = rules->controller ? find_notify(game, rules->controller, &event) : NULL;
        if (notify || rules->on_event)
            tl_wake(&game->physics, event.actor);
        const bool swallowed = notify ? notify(game, &event) : false;
        if (swallowed)
            game->events.items[index].swallowed = true;
        else if (rules->on_event)
            rules->on_event(game, &event);
    }
}
