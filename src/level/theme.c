#include "level/theme.h"

#define GIRDERS(behind, width, height, strength)                                                                       \
    {                                                                                                                  \
        .texture = "textures/girders.png", .opacity = (strength), .depth = (behind), .size = {{(width), (height)}},    \
        .tiles_upward = true                                                                                           \
    }
#define BACKDROP(below, above)                                                                                         \
    {                                                                                                                  \
        .low = (below), .high = (above), .layers = {GIRDERS(46, 17, 21, 0.16f), GIRDERS(17.3f, 13, 15, 0.38f)},        \
        .layer_count = 2                                                                                               \
    }
#define HATCHING(shade)                                                                                                \
    { .color = (shade), .texture = "textures/cut.png", .scale = 2 }
// These borrow the sound of a set.
#define MUSIC_OF(set)                                                                                                  \
    .music = {.layers = {"music/" set "-1.ogg", "music/" set "-2.ogg", "music/" set "-3.ogg"}, .layer_count = 3},      \
    .sting = "music/" set "-sting.ogg"

static const tl_restyle FOUNDRY[] = {
    {TL_MATERIAL_METAL, {.color = 0x6e5d52, TL_BUILT_IN_TEXTURES("metal")}},
    {TL_MATERIAL_WALL, {.color = 0x684839, TL_BUILT_IN_TEXTURES("wall")}},
};
static const tl_restyle NIGHT[] = {
    {TL_MATERIAL_METAL, {.color = 0x4f4d70, TL_BUILT_IN_TEXTURES("metal")}},
    {TL_MATERIAL_WALL, {.color = 0x3b3861, TL_BUILT_IN_TEXTURES("wall")}},
};

const tl_theme TL_THEMES[TL_BUILT_IN_THEMES] = {
    {.name = "day",
     MUSIC_OF("laboratory"),
     .light = {.key = 0x6b6154, .sky = 0x8f9ec2, .ground = 0x5c6685},
     .backdrop = BACKDROP(0x0f1724, 0x406e8f),
     .cut = HATCHING(0x1d232d),
     .trim = 0x6b7686},
    {.name = "foundry",
     MUSIC_OF("steelworks"),
     .room_tone = "music/steelworks-room.ogg",
     .light = {.key = 0x75634d, .sky = 0x999499, .ground = 0x85695c},
     .backdrop = BACKDROP(0x210d0a, 0xcc6b33),
     .cut = HATCHING(0x271e1b),
     .trim = 0x6b7686,
     .restyles = FOUNDRY,
     .restyle_count = TL_COUNT(FOUNDRY)},
    {.name = "night",
     MUSIC_OF("street"),
     .room_tone = "music/stage-room.ogg",
     .light = {.key = 0x4d596b, .sky = 0x8a8cc2, .ground = 0x615c8a},
     .backdrop = BACKDROP(0x050812, 0x12454f),
     .cut = HATCHING(0x181729),
     .trim = 0x6b7686,
     .restyles = NIGHT,
     .restyle_count = TL_COUNT(NIGHT)},
};
