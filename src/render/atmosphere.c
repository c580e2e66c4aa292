#include "render/atmosphere.h"

const atmosphere *atmosphere_of(const tl_level *level) {
    static const atmosphere ALL[TL_PALETTE_COUNT] = {
        [TL_PALETTE_DAY] = {{{0.42f, 0.38f, 0.33f}},
                            {{0.56f, 0.62f, 0.76f}},
                            {{0.36f, 0.40f, 0.52f}},
                            {{0.06f, 0.09f, 0.14f}},
                            {{0.25f, 0.43f, 0.56f}},
                            0x1d232d},
        [TL_PALETTE_FOUNDRY] = {{{0.46f, 0.39f, 0.30f}},
                                {{0.60f, 0.58f, 0.60f}},
                                {{0.52f, 0.41f, 0.36f}},
                                {{0.13f, 0.05f, 0.04f}},
                                {{0.80f, 0.42f, 0.20f}},
                                0x271e1b},
        [TL_PALETTE_NIGHT] = {{{0.30f, 0.35f, 0.42f}},
                              {{0.54f, 0.55f, 0.76f}},
                              {{0.38f, 0.36f, 0.54f}},
                              {{0.02f, 0.03f, 0.07f}},
                              {{0.07f, 0.27f, 0.31f}},
                              0x181729},
    };
    return &ALL[level->palette];
}
