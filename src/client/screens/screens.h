// The functions that the rows of table.c name. Each screen's are in the file of its name. To add a screen, give it a
// screen_id in session.h, a file here, and a row in the table. A plain menu needs only a function that adds its rows.
#pragma once

#include "client/session.h"

void play_screen_event(session *s, const window_event *event);
void play_screen_update(session *s, double seconds);
bool play_screen_draw(session *s, double seconds);

void edit_screen_event(session *s, const window_event *event);
void edit_screen_update(session *s, double seconds);
bool edit_screen_draw(session *s, double seconds);

void pause_screen_fill(session *s);
void pause_screen_event(session *s, const window_event *event);
bool pause_screen_draw(session *s, double seconds);

void keys_screen_fill(session *s);
void buttons_screen_fill(session *s);
void keys_screen_event(session *s, const window_event *event);

void packs_screen_fill(session *s);
void packs_screen_event(session *s, const window_event *event);

void user_levels_screen_fill(session *s);
void user_levels_screen_event(session *s, const window_event *event);

void levels_screen_fill(session *s);
bool levels_screen_draw(session *s, double seconds);

void settings_screen_fill(session *s);
void setting_group_screen_fill(session *s);

void credits_screen_event(session *s, const window_event *event);
void credits_screen_update(session *s, double seconds);
bool credits_screen_draw(session *s, double seconds);

void title_screen_fill(session *s);
void ending_screen_fill(session *s);
