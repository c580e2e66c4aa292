// Prints docs/entities.md, from the table that the loader reads entities by.
#include "game/entities/types.h"

#include <stdio.h>
#include <string.h>

static void print_kind(const tl_field *field) {
    static const char *const KINDS[] = {
        [TL_FIELD_BOOL] = "true or false", [TL_FIELD_VEC2] = "two numbers", [TL_FIELD_VEC3] = "three numbers",
        [TL_FIELD_COLOR] = "colour",       [TL_FIELD_TEXT] = "text",        [TL_FIELD_POINTS] = "points",
        [TL_FIELD_LIST] = "list",          [TL_FIELD_OBJECT] = "object",    [TL_FIELD_ANYTHING] = "text",
    };
    if (field->kind == TL_FIELD_INT || field->kind == TL_FIELD_FLOAT)
        printf("%g to %g", field->low, field->high);
    else if (field->kind != TL_FIELD_CHOICE)
        fputs(KINDS[field->kind], stdout);
    for (int i = 0; field->choices && field->choices[i]; i++)
        printf("%s`%s`", i ? ", " : "", field->choices[i]);
}

// A colour or vector of zero stands for "worked out from something else", which the help explains.
static void print_default(const tl_field *field, const void *value) {
    const float *numbers = value;
    if (field->required)
        fputs("required", stdout);
    else if (field->kind == TL_FIELD_BOOL)
        fputs(*(const bool *)value ? "true" : "false", stdout);
    else if (field->kind == TL_FIELD_INT)
        printf("%d", *(const int *)value);
    else if (field->kind == TL_FIELD_FLOAT)
        printf("%g", *numbers);
    else if (field->kind == TL_FIELD_CHOICE)
        printf("`%s`", field->choices[*(const int *)value]);
    else if (field->kind == TL_FIELD_COLOR && *(const uint32_t *)value)
        printf("`#%06x`", *(const uint32_t *)value);
    else if (field->kind == TL_FIELD_VEC2)
        printf("[%g, %g]", numbers[0], numbers[1]);
    else if (field->kind == TL_FIELD_VEC3 && !tl_is_zero(*(const tl_vec3 *)value))
        printf("[%g, %g, %g]", numbers[0], numbers[1], numbers[2]);
}

static void print_type(const tl_entity_type *type) {
    printf("\n## %s\n\n%s\n", type->name, type->help);
    tl_field shared[TL_MAX_SHARED_FIELDS];
    const int count = tl_entity_shared_fields(type, shared);
    const int always = 3; // type, id and position
    for (int i = always; i < count; i++) {
        printf("%s`%s`", i == always ? "\nShared keys: " : ", ", shared[i].name);
        if (strcmp(shared[i].name, "size") == 0)
            printf(" ([%g, %g, %g])", type->size.x, type->size.y, type->size.z);
        if (strcmp(shared[i].name, "collision") == 0)
            printf(" (`%s`)", TL_COLLISION_NAMES[type->collision]);
        fputs(i == count - 1 ? ".\n" : "", stdout);
    }
    if (!(type->features & (TL_TYPE_SIZED | TL_TYPE_BODILESS)) && type != &tl_type_prop)
        printf("Its size is [%g, %g, %g].\n", type->size.x, type->size.y, type->size.z);
    if (type->field_count)
        puts("\n| Key | Value | Default | Meaning |\n|---|---|---|---|");
    for (const tl_field *field = type->fields; field && field < type->fields + type->field_count; field++) {
        printf("| `%s` | ", field->name);
        print_kind(field);
        fputs(" | ", stdout);
        print_default(field, (const char *)type->defaults + field->offset);
        printf(" | %s |\n", field->help);
    }
}

int main(void) {
    puts("# Entities\n\n<!-- Generated from the entity table by `make docs`. -->\n\n"
         "Every entity has a `type` and a `position`, and may have an `id`. [Levels](levels.md#entities) explains the "
         "keys\n"
         "that several types share; their defaults are in brackets here. An entity's *condition* is its `when`, and "
         "with no\n"
         "`when` the condition always holds.");
    for (int i = 0; i < TL_ENTITY_TABLE.count; i++)
        print_type(TL_ENTITY_TABLE.types[i]);
    return 0;
}
