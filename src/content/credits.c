#include "content/credits.h"

#include <string.h>

static const tl_field FIELDS[] = {
    {TL_FIELD(credit, heading, TEXT), "Large words that begin a section."},
    {TL_FIELD(credit, role, TEXT), "What was done. It is shown to the left of the name."},
    {TL_FIELD(credit, name, TEXT), "Who did it. With no role, it is a line by itself."},
};

tl_keys credit_keys(void) {
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, FIELDS, NULL);
    return keys;
}

static void check_credit(const tl_reader *reader, const tl_json *item, const credit *read) {
    TL_JSON_EACH (member, item)
        if (strlen(member->string) > MAX_CREDIT_BYTES)
            tl_read_error(reader, member, "this is longer than %d bytes, which is the limit", MAX_CREDIT_BYTES);
    if (*read->role && !*read->name)
        tl_read_error(reader, item, "this \"role\" needs a \"name\"");
    else if (!*read->heading && !*read->name)
        tl_read_error(reader, item, "a credit needs a \"heading\" or a \"name\"");
}

credit_list credits_read(const tl_reader *reader, tl_arena *arena, const tl_json *list) {
    if (list->count > MAX_CREDITS) {
        tl_read_error(reader, list, "a pack can have %d credits, and these are %d", MAX_CREDITS, list->count);
        return (credit_list){0};
    }
    credit *items = TL_NEW(arena, credit, list->count);
    int count = 0;
    for (const tl_json *item = list->first; item && items; item = item->next) {
        credit read = {.heading = "", .role = "", .name = ""};
        if (!tl_read_form(reader, arena, item, "a credit", TL_FORM(FIELDS, &read)) || arena->exhausted)
            continue;
        check_credit(reader, item, &read);
        items[count] = read;
        count++;
    }
    return (credit_list){items, count};
}
