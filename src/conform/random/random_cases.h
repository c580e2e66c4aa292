// For each technique, a function that adds the keys of one random question.
#pragma once

#include "core/random.h"
#include "core/text.h"

void random_project(tl_random *r, tl_text *out);
void random_loop(tl_random *r, tl_text *out);
void random_snap(tl_random *r, tl_text *out);
void random_snap_box(tl_random *r, tl_text *out);
void random_pick_ray(tl_random *r, tl_text *out);
void random_trace(tl_random *r, tl_text *out);
void random_pick(tl_random *r, tl_text *out);
void random_place(tl_random *r, tl_text *out);
void random_transform(tl_random *r, tl_text *out);
void random_cross(tl_random *r, tl_text *out);
void random_oblique(tl_random *r, tl_text *out);
void random_place_slanted(tl_random *r, tl_text *out);
void random_arrival(tl_random *r, tl_text *out);
void random_views(tl_random *r, tl_text *out);
void random_sweep(tl_random *r, tl_text *out);
void random_move(tl_random *r, tl_text *out);
void random_ride(tl_random *r, tl_text *out);
