#include "client/meter.h"

#include "core/vec.h"

#include <stdio.h>

void meter_add_frame(meter *m, double seconds, float render_scale) {
    m->seconds += seconds;
    m->worst = fmax(m->worst, seconds);
    m->frames++;
    if (m->seconds < 0.5)
        return;
    meter next = {.shown = m->shown};
    snprintf(next.words, sizeof next.words,
             "%.0f frames a second    frame %.1f ms, worst %.1f    tick %.3f ms    scale %.0f%%",
             m->frames / m->seconds, 1e3 * m->seconds / m->frames, 1e3 * m->worst,
             1e3 * m->simulating / tl_max_int(m->ticks, 1), 100 * (double)render_scale);
    *m = next;
}
