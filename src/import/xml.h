// Rewrites Tiled's XML files as the JSON that Tiled would save for them, so that one reader serves both. Nothing is
// left out: an attribute, an element or text that has no place in that JSON becomes a member under its own name.
#pragma once

#include "json/source.h"

// Where an element starts, in the JSON and in the XML.
typedef struct xml_place {
    int json, xml;
} xml_place;

typedef struct xml_conversion {
    tl_text json;
    TL_LIST(xml_place) places; // in the order of the JSON
    int failed_at;             // in the XML
} xml_conversion;

// Returns NULL, or a few words on why it failed. `is_utf8` overrides the encoding that the file declares. Free the
// conversion's text and list either way.
const char *xml_as_json(const tl_source *xml, bool is_utf8, xml_conversion *out);
