#include "client/auto_quality.h"

#include "core/vec.h"

// A faster display is held to its own rate only down to FAIR_SCALE. Below that, this rate will do.
static const float FAIR_FRAME = 1.0f / 60, FAIR_SCALE = 0.75f;

static const float WORK_SHARE = 0.87f;   // of a frame. The rest is for showing it
static const float WORK_RISES = 0.5f;    // the weight of one frame's work, when it is more than usual
static const float WORK_FALLS = 0.01f;   // and when it is less. So the slowest few frames set the scale
static const float MAX_WORK = 1.5f;      // in frames. One long stall says little about the next frame
static const float HIGH_HEADROOM = 2;    // high quality costs as much as low would at this scale
static const float STEADY = 0.03f;       // a smaller change is not made, since edges crawl while the scale changes
static const float FASTEST_FALL = 0.05f; // of the scale, in a frame
static const float FASTEST_RISE = 0.005f;

static const float LEAST_SPARE = 0.0015f; // seconds

static const float LATE = 1.2f;                              // frames
static const float LATENESS_FADES = 0.95f, MAX_LATENESS = 4; // reached by five in a row, or one in four for long
static const float CEILING_DROP = 0.9f;
static const float CEILING_RISE = 0.05f; // each second
static const float HIGH_CEILING = 1.15f;
static const float MAX_CAP = 1.0f / 30; // nothing caps frames at less, so a slower machine is simply too slow
static const float FIRST_PATIENCE = 2;
static const float TRY_SECONDS = 30; // after which a higher quality has proved itself
static const float QUICKER = 0.8f;   // a frame that takes this share of another's time is clearly quicker

auto_quality auto_quality_begin(bool high) {
    return (auto_quality){.scale = 1, .high = high, .ceiling = high ? HIGH_CEILING : 1, .patience = FIRST_PATIENCE};
}

// The scale whose work would fit a frame of that length. Work goes with the picture's area.
static float affordable_scale(const auto_quality *q, float frame_seconds) {
    return q->scale * sqrtf(WORK_SHARE * frame_seconds / tl_max(q->work, 1e-6f));
}

static void lower_ceiling(auto_quality *q, float late_seconds) {
    if (q->calm > q->patience)
        q->patience = q->calm < q->patience + TRY_SECONDS ? 2 * q->patience : FIRST_PATIENCE;
    if (q->ceiling >= 1)
        q->first_late = late_seconds;
    if (q->ceiling == MIN_RENDER_SCALE && late_seconds > QUICKER * q->first_late && late_seconds < LATE * MAX_CAP) {
        q->cap = late_seconds;
        q->ceiling = 1;
    } else {
        q->ceiling = q->high ? 1 : tl_max(q->scale * CEILING_DROP, MIN_RENDER_SCALE);
    }
    q->high = false;
    q->lateness = 0;
    q->calm = 0;
}

// At low quality, a frame that is late because of its work is left to affordable_scale.
static void watch_lateness(auto_quality *q, frame_times frame, float budget) {
    q->lateness *= LATENESS_FADES;
    if (!frame.baking && frame.whole > LATE * budget && (q->high || frame.work < budget))
        q->lateness += 1;
    if (q->lateness > MAX_LATENESS)
        lower_ceiling(q, frame.whole);
    const float seconds = tl_min(frame.whole, MAX_WORK * budget);
    q->calm += seconds;
    if (q->calm > q->patience)
        q->ceiling = tl_min(q->ceiling + CEILING_RISE * seconds, HIGH_CEILING);
}

static void approach_scale(auto_quality *q, float wanted) {
    const float goal = tl_clamp(wanted, MIN_RENDER_SCALE, 1);
    if (fabsf(wanted - q->scale) < STEADY && goal == wanted && goal < 1)
        return;
    const float next = tl_clamp(goal, q->scale - FASTEST_FALL, q->scale + FASTEST_RISE);
    q->work *= next * next / (q->scale * q->scale);
    q->scale = next;
}

void auto_quality_add_frame(auto_quality *q, frame_times frame) {
    if (frame.whole < QUICKER * q->cap)
        q->cap = 0;
    frame.display = tl_max(frame.display, q->cap);
    const float relaxed = tl_max(frame.display, FAIR_FRAME);
    const float work = tl_min(frame.work + (frame.baking ? LEAST_SPARE : 0), MAX_WORK * relaxed);
    q->work += (work - q->work) * (work > q->work ? WORK_RISES : WORK_FALLS);
    watch_lateness(q, frame, q->scale > FAIR_SCALE ? frame.display : relaxed);
    if (q->high)
        return;
    const float affordable = affordable_scale(q, frame.display);
    const float wanted = tl_max(affordable, tl_min(affordable_scale(q, relaxed), FAIR_SCALE));
    approach_scale(q, tl_min(wanted, q->ceiling));
    q->high = q->scale == 1 && q->ceiling == HIGH_CEILING && affordable >= HIGH_HEADROOM;
}

float auto_quality_spare_seconds(const auto_quality *q, float display_seconds) {
    return tl_max(WORK_SHARE * display_seconds - q->work, 0) + LEAST_SPARE;
}
