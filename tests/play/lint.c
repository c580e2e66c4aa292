// The obvious mistakes that `check` finds at once. Each is planted in a sound level, and then mended.
#include "game/lint/lint.h"
#include "support/support.h"

#define EXIT "{'type': 'exit', 'position': [0, 9, 1.25]},"
#define OPEN "'############', '#          #', '#          #', '#          #', '#          #', '############'"
#define WALLED "'############', '#      #   #', '#      #   #', '#      #   #', '#      #   #', '############'"
#define HOLED "'############', '#          #', '#          #', '#          #', '#          #', '##### ######'"
#define SWITCH(z) "{'type': 'switch', 'id': 's', 'position': [0, 4, " z "]},"
#define EXIT_WHEN(condition) "{'type': 'exit', 'position': [0, 9, 1.25], 'when': " condition "},"
#define RECEIVER "{'type': 'receiver', 'id': 's', 'position': [0, 6, 3]}," EXIT_WHEN("'s'")
#define PULSE "{'type': 'switch', 'id': 's', 'position': [0, 4, 0.6], 'seconds': 0.3},"
#define RELAY(keys) "{'type': 'relay', 'id': 'r', 'position': [1.5, 6, 3], " keys "}," EXIT_WHEN("'r'")
#define TRIGGER(by) "{'type': 'trigger', 'id': 's', 'position': [0, 6, 1.5], 'by': '" by "'}," EXIT_WHEN("'s'")
#define SPOTLIGHT(x) "{'type': 'spotlight', 'id': 's', 'position': [" x ", 6, 3]}," EXIT_WHEN("'s'")
#define SCREEN "{'type': 'block', 'position': [0, 6, 3]}"
#define BRIDGE(x, direction) EXIT "{'type': 'bridge', 'position': [" x ", 0, 3], 'direction': [" direction "]}"

typedef struct design {
    const char *rows, *entities, *lanes;
} design;

static const char *warnings_of(design d) {
    tl_report report = {0};
    tl_text written = {0};
    tl_game_check_design(level_of(text("{'version': 1, 'player': {'position': [0, 2, 0.86]}, 'lanes': [%s], 'grid': "
                                       "{'origin': [-1, -1], 'rows': [%s]}, 'entities': [%s]}",
                                       d.lanes ? d.lanes : "0", d.rows, d.entities)),
                         &report);
    for (int i = 0; i < report.findings.count; i++)
        tl_text_format(&written, "%s\n", tl_text_string(&report.findings.items[i].message));
    const char *kept = text("%s", tl_text_string(&written));
    tl_text_free(&written);
    tl_report_free(&report);
    return kept;
}

TEST(each_mistake_is_named_and_its_cure_is_quiet) {
    static const struct {
        const char *warning;
        design wrong, right;
    } CASES[] = {
        {"dies within",
         {OPEN, EXIT "{'type': 'hazard', 'position': [0, 2, 0.25]}"},
         {OPEN, EXIT "{'type': 'hazard', 'position': [0, 5.5, 0.25]}"}},
        {"walled in", {WALLED, EXIT}, {WALLED, EXIT PAIR("0, 6, 1.3", LEFT, "0, 7, 1.3", RIGHT)}},
        {"switch is buried", {OPEN, SWITCH("-0.7") EXIT_WHEN("'s'")}, {OPEN, SWITCH("0.6") EXIT_WHEN("'s'")}},
        {"no laser",
         {OPEN, RECEIVER},
         {OPEN, RECEIVER "{'type': 'laser', 'position': [0, 1, 3], 'direction': [0, 1, 0]}"}},
        {"can never hold",
         {OPEN, SWITCH("0.6") EXIT_WHEN("{'all': ['s', {'not': 's'}]}")},
         {OPEN, SWITCH("0.6") EXIT_WHEN("{'any': ['s', {'not': 's'}]}")}},
        {"nothing is wired",
         {OPEN, EXIT "{'type': 'button', 'id': 's', 'position': [0, 5, 0.08]}"},
         {OPEN, EXIT_WHEN("'s'") "{'type': 'button', 'id': 's', 'position': [0, 5, 0.08]}"}},
        {"outside the room",
         {OPEN, EXIT "{'type': 'cube', 'position': [3, 5, 0.41]}"},
         {OPEN, EXIT "{'type': 'cube', 'position': [0, 5, 0.41]}"}},
        {"outside the room", {OPEN, "{'type': 'exit', 'position': [0, 19, 1.25]}"}, {OPEN, EXIT}},
        {"a hole at Y 4.",
         {HOLED, EXIT},
         {HOLED, EXIT "{'type': 'hazard', 'position': [0, 4.5, -0.6], 'size': [3, 1, 0.5]}"}},
        {"does not reach the lane at X 3",
         {OPEN, EXIT "{'type': 'door', 'position': [0, 6, 1.5]}", "0, 3"},
         {OPEN, EXIT "{'type': 'door', 'position': [1.5, 6, 1.5], 'size': [6, 0.4, 3]}", "0, 3"}},
        {"nothing drives", {OPEN, RELAY("")}, {OPEN, RELAY("'mode': 'delay'")}},
        {"has no \"order\"", {OPEN, RELAY("'mode': 'order'")}, {OPEN, PULSE RELAY("'mode': 'order', 'order': ['s']")}},
        {"also resets it", {OPEN, PULSE RELAY("'when': 's', 'reset': 's'")}, {OPEN, PULSE RELAY("'when': 's'")}},
        {"every second press",
         {OPEN, SWITCH("0.6") RELAY("'mode': 'count', 'when': 's'")},
         {OPEN, PULSE RELAY("'mode': 'count', 'when': 's'")}},
        {"nothing of the kind", {OPEN, TRIGGER("cube")}, {OPEN, TRIGGER("any")}},
        {"can never be seen", {OPEN, SPOTLIGHT("1.7")}, {OPEN, SPOTLIGHT("1.5") SCREEN}},
        {"give the level an \"aspect\"", {OPEN, SPOTLIGHT("1.5")}, {OPEN, SPOTLIGHT("1.5") SCREEN}},
        {"shines into a solid", {OPEN, BRIDGE("0", LEFT)}, {OPEN, BRIDGE("0", RIGHT)}},
        {"beside the lanes", {OPEN, BRIDGE("1.2", RIGHT)}, {OPEN, BRIDGE("0.5", RIGHT)}},
    };
    for (int i = 0; i < TL_COUNT(CASES); i++) {
        assert_contains(warnings_of(CASES[i].wrong), CASES[i].warning);
        assert_string_equal(warnings_of(CASES[i].right), "");
    }
}

RUN_TESTS(T(each_mistake_is_named_and_its_cure_is_quiet))
