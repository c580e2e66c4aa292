// Prints docs/settings.md, from the table of settings.
#include "client/settings.h"

#include <stdio.h>

static void print_value(const setting *row, int value) {
    tl_text json = {0};
    setting_write(row, NULL, value, &json);
    printf("`%s`", tl_text_string(&json));
    tl_text_free(&json);
}

static void print_values(const setting *row) {
    if (!row->value_labels) {
        printf("%d to %d", setting_min(row), setting_max(row));
        return;
    }
    for (int value = 0; value <= setting_max(row); value++) {
        fputs(value ? ", " : "", stdout);
        print_value(row, value);
    }
}

static void print_group(setting_group group) {
    printf("\n## %s\n\n| In the menu | In the file | Values | Default | Meaning |\n|---|---|---|---|---|\n",
           GROUP_NAMES[group]);
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        if (row->group != group)
            continue;
        printf("| %s | `%s` | ", row->label, row->field.name);
        print_values(row);
        fputs(" | ", stdout);
        print_value(row, row->default_value);
        printf(" | %s |\n", row->field.help);
    }
}

int main(void) {
    puts("# Settings\n\n<!-- Generated from src/client/setting_rows.def by `make docs`. -->\n\n"
         "Change them in the Settings menu, or in [`settings.json`](playing.md#saved-files).");
    for (setting_group group = 0; group < GROUP_COUNT; group++)
        print_group(group);
    return 0;
}
