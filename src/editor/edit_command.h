// What a key or a button can ask the editor to do. Each command takes one argument; commands.c runs them.
#pragma once

typedef enum edit_command {
    COMMAND_NONE,
    COMMAND_TOOL,
    COMMAND_NEXT_LAYER, // 1 or -1
    COMMAND_NEXT_SNAP,
    COMMAND_MATERIAL,
    COMMAND_BRUSH,
    COMMAND_TYPE,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_SAVE,
    COMMAND_REQUEST,
    COMMAND_LEAVE,
    COMMAND_NUDGE, // an axis plus one, negated for the other way
    COMMAND_DUPLICATE,
    COMMAND_DELETE,
    COMMAND_MIRROR,
    COMMAND_COPY,
    COMMAND_CUT,
    COMMAND_SELECT_ALL,
    COMMAND_SNIPPET,        // chooses one to place
    COMMAND_REMOVE_SNIPPET, // asks first
    COMMAND_NAME_SNIPPET,
    COMMAND_ADD_LANE,
    COMMAND_TOGGLE_PORTALABLE,
    COMMAND_RAIL_KEY,
    COMMAND_SELECT, // an object_kind that belongs to the selection, or to the level
    COMMAND_SOLVE,
    COMMAND_KEEP_FOUND,
    COMMAND_FRAME,
    COMMAND_ZOOM,
    COMMAND_FIELD,     // an index into the selection's keys
    COMMAND_CHOICE,    // for the field
    COMMAND_WIRE_INTO, // an index into the selection's keys
    // These three take the place in the text of one of a condition's terms.
    COMMAND_NEGATE_TERM,
    COMMAND_SWITCH_GROUP,
    COMMAND_REMOVE_TERM,
    COMMAND_FINDING,
    COMMAND_ANSWER,
} edit_command;
