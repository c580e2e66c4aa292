#include "editor/solving.h"

#include "content/load.h"
#include "editor/edit_command.h"
#include "editor/layout.h"
#include "platform/clock.h"
#include "ui/blueprint.h"

static const double SECONDS_IN_A_FRAME = 0.015;

void solving_free(editor *e) {
    tl_survey_free(&e->survey);
    tl_level_free(e->surveyed);
    e->surveyed = NULL;
}

void solving_toggle(editor *e) {
    solving_free(e);
    e->solving = !e->solving;
    e->surveyed_revision = 0;
}

static void begin_again(editor *e) {
    tl_report report = {0};
    const tl_text *text = &e->document.text;
    e->surveyed = read_level(
        &(tl_file){tl_text_string(&e->store.path), tl_text_string(text), (size_t)text->bytes.count}, NULL, &report);
    e->surveyed_revision = e->document.revision;
    tl_report_free(&report);
    if (e->surveyed && !tl_survey_begin(&e->survey, e->surveyed)) {
        solving_toggle(e);
        editor_warn(e, "There is not enough memory to search");
    }
}

void solving_update(editor *e) {
    if (e->solving && e->surveyed_revision != e->document.revision) {
        solving_free(e);
        if (e->drag.kind == DRAG_NONE)
            begin_again(e);
    }
    const double until = clock_seconds() + SECONDS_IN_A_FRAME;
    while (solving_is_busy(e) && clock_seconds() < until)
        tl_survey_step(&e->survey);
}

bool solving_is_busy(const editor *e) {
    return e->survey.search && !e->survey.finished;
}

// ---- Drawing

void solving_draw_findings(const editor *e, plot *p) {
    if (e->survey.search)
        blueprint_draw_reach(p, e->surveyed, tl_search_reach(e->survey.search));
    blueprint_draw_route(p, e->survey.solved ? &e->survey.route : e->route);
}

static void describe(const editor *e, tl_text *out) {
    const tl_survey *survey = &e->survey;
    if (!survey->search) {
        tl_text_add(out, "The search waits for the edit to end, and for a level with no errors");
        return;
    }
    const tl_search_progress now = tl_search_progress_of(survey->search);
    const double millions = now.ticks / 1e6;
    if (survey->solved)
        tl_text_format(out, "Won in %.1f s with %d shot%s. Blue: where the player got to. Dots: cubes",
                       (double)survey->solution.ticks / TL_TICKS_PER_SECOND, survey->shots,
                       survey->shots == 1 ? "" : "s");
    else if (survey->finished)
        tl_text_format(out, "No win was found in %.1f million ticks. That is no proof that there is none", millions);
    else
        tl_text_format(out, now.won ? "Tidying a win, found after %.2f million ticks" : "Searching: %.2f million ticks",
                       millions);
}

static void add_button(editor *e, area *place, edit_command command, int argument, const char *key_name,
                       const char *label, bool chosen) {
    place->width = widget_text_width(&e->widgets, key_name) + widget_text_width(&e->widgets, label) + 4 * GAP;
    widget_panel(&e->widgets, *place);
    widget_button(&e->widgets, (hot_spot){*place, (int)command, argument}, key_name, label, chosen);
    place->left += place->width + GAP;
}

void solving_draw_panel(editor *e) {
    area place = {GAP, e->bottom_panel_top - BAR_HEIGHT + GAP, 0, BAR_HEIGHT - 2 * GAP};
    add_button(e, &place, COMMAND_SOLVE, 0, "V", "Solve", e->solving);
    if (!e->solving)
        return;
    if (e->survey.solved) {
        add_button(e, &place, COMMAND_REQUEST, REQUEST_WATCH_FOUND, "", "Watch", false);
        add_button(e, &place, COMMAND_KEEP_FOUND, 0, "", "Keep as the solution", false);
    }
    tl_text words = {0};
    describe(e, &words);
    place.width = widget_text_width(&e->widgets, tl_text_string(&words)) + 2 * GAP;
    widget_panel(&e->widgets, place);
    place.left += GAP;
    widget_text(&e->widgets, place, tl_text_string(&words), COLOR_INK);
    tl_text_free(&words);
}
