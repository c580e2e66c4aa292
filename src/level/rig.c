#include "level/rig.h"

static const char *const MODES[] = {"follow", "fixed", "rail", NULL};
static const char *const BOTTOMS[] = {"open", "hold", NULL};

typedef struct rig_lists {
    const tl_json *bounds, *keys;
} rig_lists;

static const tl_field COMMON_FIELDS[] = {
    {TL_FIELD(tl_rig, mode, CHOICE), "How the camera moves.", .choices = MODES},
    {TL_FIELD(tl_rig, bottom, CHOICE), "Whether the lowest edge of the frame holds the player up.", .choices = BOTTOMS},
};
static const tl_field LENS_FIELDS[] = {
    {TL_FIELD(tl_camera, rotation, VEC3), "[pitch, yaw, roll] in degrees.", TL_ANY_ANGLE},
    {TL_FIELD(tl_camera, fov, FLOAT), "The vertical field of view at 16:9, in degrees.", TL_ANY_FOV},
};
static const tl_field POSITION_FIELDS[] = {
    {TL_FIELD(tl_camera, position, VEC3), "It is where the camera stands, as [x, y, z].", TL_ANY_POINT,
     .required = true},
};
static const tl_field FIXED_FIELDS[] = {
    {TL_FIELD(tl_rig, locked, BOOL), "It never moves for the player, who may leave the picture."},
};
static const tl_field FOLLOW_FIELDS[] = {
    {TL_FIELD(tl_rig, distance, FLOAT), "How far the camera is from the lanes.", .low = 4, .high = 200},
};
static const tl_field FOLLOW_LISTS[] = {
    {TL_FIELD(rig_lists, bounds, OBJECT), "The box that the frame stays within, in Y and Z.", .holds = "bounds"},
};
static const tl_field RAIL_FIELDS[] = {
    {TL_FIELD(tl_rig, hurry, FLOAT), "The rail runs up to this many times as fast while the player is ahead of it.",
     .low = 1, .high = 8},
};
static const tl_field RAIL_LISTS[] = {
    {TL_FIELD(rig_lists, keys, LIST), "It is a list of times, each with a position, rotation and fov.",
     .required = true, .holds = "rail_keys"},
};
static const tl_field KEY_FIELDS[] = {
    {TL_FIELD(tl_rail_key, time, FLOAT), "It is in seconds from the start.", .low = 0, .high = 86400, .required = true},
};
static const tl_field BOUNDS_FIELDS[] = {
    {TL_FIELD(tl_bounds, min, VEC3), "It is the lowest corner, as [x, y, z].", TL_ANY_POINT, .required = true},
    {TL_FIELD(tl_bounds, max, VEC3), "It is the highest corner, as [x, y, z].", TL_ANY_POINT, .required = true},
};

const tl_rig TL_DEFAULT_RIG = {
    .mode = TL_RIG_FOLLOW, .camera = {.rotation = {-12, 0, 0}, .fov = 55}, .distance = 12, .hurry = 1};

// `pose` has the position, which has no default.
static tl_keys rig_keys(tl_rig_mode mode, const tl_rig *rig, const tl_camera *pose) {
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, COMMON_FIELDS, rig);
    if (mode == TL_RIG_FIXED) {
        TL_ADD_KEYS(&keys, POSITION_FIELDS, pose);
        TL_ADD_KEYS(&keys, FIXED_FIELDS, rig);
    }
    if (mode == TL_RIG_RAIL) {
        TL_ADD_KEYS(&keys, RAIL_FIELDS, rig);
        TL_ADD_KEYS(&keys, RAIL_LISTS, NULL);
    } else {
        TL_ADD_KEYS(&keys, LENS_FIELDS, &rig->camera);
    }
    if (mode == TL_RIG_FOLLOW) {
        TL_ADD_KEYS(&keys, FOLLOW_FIELDS, rig);
        TL_ADD_KEYS(&keys, FOLLOW_LISTS, NULL);
    }
    return keys;
}

tl_keys tl_rig_keys(tl_rig_mode mode) {
    return rig_keys(mode, &TL_DEFAULT_RIG, NULL);
}

tl_keys tl_rig_values(const tl_rig *rig) {
    return rig_keys(rig->mode, rig, &rig->camera);
}

tl_keys tl_rail_values(const tl_rail_key *key) {
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, KEY_FIELDS, key);
    TL_ADD_KEYS(&keys, POSITION_FIELDS, key ? &key->camera : NULL);
    TL_ADD_KEYS(&keys, LENS_FIELDS, key ? &key->camera : NULL);
    return keys;
}

tl_keys tl_rail_keys(void) {
    return tl_rail_values(NULL);
}

tl_keys tl_bounds_keys(void) {
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, BOUNDS_FIELDS, NULL);
    return keys;
}

static bool read_follow(const tl_reader *reader, const tl_json *object, tl_rig *rig) {
    rig_lists lists = {0};
    const tl_form forms[] = {TL_FORM(COMMON_FIELDS, rig), TL_FORM(LENS_FIELDS, &rig->camera),
                             TL_FORM(FOLLOW_FIELDS, rig), TL_FORM(FOLLOW_LISTS, &lists)};
    if (!tl_read_forms(reader, NULL, object, "a following camera", forms, TL_COUNT(forms)))
        return false;
    const tl_rotation rotation = rig->camera.rotation;
    if (fabsf(rotation.pitch) > 45 || fabsf(rotation.yaw) > 45)
        return tl_read_error(reader, tl_json_get(object, "rotation"),
                             "a following camera must face the lanes; keep its pitch and yaw within 45 degrees");
    rig->bounded = lists.bounds != NULL;
    if (!rig->bounded)
        return true;
    if (!tl_read_form(reader, NULL, lists.bounds, "\"bounds\"", TL_FORM(BOUNDS_FIELDS, &rig->bounds)))
        return false;
    if (rig->bounds.min.y >= rig->bounds.max.y || rig->bounds.min.z >= rig->bounds.max.z)
        return tl_read_error(reader, lists.bounds, "\"max\" must be greater than \"min\" in Y and Z");
    return true;
}

// A key keeps the rotation and fov of the one before, unless it gives its own.
static bool read_rail(const tl_reader *reader, tl_arena *arena, const tl_json *object, tl_rig *rig) {
    rig_lists lists = {0};
    const tl_form forms[] = {TL_FORM(COMMON_FIELDS, rig), TL_FORM(RAIL_FIELDS, rig), TL_FORM(RAIL_LISTS, &lists)};
    bool ok = tl_read_forms(reader, NULL, object, "a rail camera", forms, TL_COUNT(forms));
    if (!lists.keys)
        return false;
    if (!lists.keys->count)
        return tl_read_error(reader, lists.keys, "a rail needs at least one key");
    tl_rail_key *keys = TL_NEW(arena, tl_rail_key, lists.keys->count);
    if (!keys)
        return false;
    rig->keys = keys;
    tl_rail_key key = {.camera = rig->camera};
    TL_JSON_EACH (item, lists.keys) {
        const tl_form key_forms[] = {TL_FORM(KEY_FIELDS, &key), TL_FORM(POSITION_FIELDS, &key.camera),
                                     TL_FORM(LENS_FIELDS, &key.camera)};
        if (!tl_read_forms(reader, NULL, item, "a rail key", key_forms, TL_COUNT(key_forms))) {
            ok = false;
        } else if (rig->key_count && key.time < keys[rig->key_count - 1].time + 0.001f) {
            ok = tl_read_error(reader, tl_json_get(item, "time"), "each key must be later than the one before it");
        } else {
            keys[rig->key_count] = key;
            rig->key_count++;
        }
    }
    return ok;
}

bool tl_rig_read(const tl_reader *reader, tl_arena *arena, const tl_json *object, tl_rig *rig) {
    *rig = TL_DEFAULT_RIG;
    const tl_json *mode_word = tl_json_get(object, "mode");
    int mode = TL_RIG_FOLLOW;
    if (mode_word) {
        if (!tl_read_choice(reader, mode_word, MODES, &mode))
            return false;
    }
    if (!mode_word && (tl_json_get(object, "position") || tl_json_get(object, "keys")))
        return tl_read_error(reader, object, "this camera needs \"mode\": \"%s\"; with no mode it follows the player",
                             tl_json_get(object, "keys") ? "rail" : "fixed");
    if (mode == TL_RIG_FOLLOW)
        return read_follow(reader, object, rig);
    if (mode == TL_RIG_RAIL)
        return read_rail(reader, arena, object, rig);
    const tl_form forms[] = {TL_FORM(COMMON_FIELDS, rig), TL_FORM(POSITION_FIELDS, &rig->camera),
                             TL_FORM(LENS_FIELDS, &rig->camera), TL_FORM(FIXED_FIELDS, rig)};
    return tl_read_forms(reader, NULL, object, "a fixed camera", forms, TL_COUNT(forms));
}

// ---- Rails

enum { CHANNELS = 7 };

// A camera as a row of numbers, each of which follows a curve of its own.
typedef union channels {
    tl_camera camera;
    float values[CHANNELS];
} channels;
_Static_assert(sizeof(tl_camera) == CHANNELS * sizeof(float), "each number of a camera is a channel");

// The mean rates of change from one key to the next. Beyond either end, they are those of the nearest segment.
static void find_slopes(const tl_rig *rig, int key, float slopes[CHANNELS]) {
    const tl_rail_key *start = &rig->keys[tl_max_int(0, tl_min_int(key, rig->key_count - 2))], *end = start + 1;
    const channels from = {start->camera}, to = {end->camera};
    const float seconds = end->time - start->time;
    for (int i = 0; i < CHANNELS; i++)
        slopes[i] = (to.values[i] - from.values[i]) / seconds;
}

// The harmonic mean of the slopes on either side of a key, or zero at a turning point. A cubic with these rates at its
// ends stays between its end values.
static float rate_between(float before, float after) {
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

tl_camera tl_rail_at(const tl_rig *rig, float seconds) {
    int key = 0;
    for (int last = rig->key_count - 1; key < last;) {
        const int middle = (key + last + 1) / 2;
        if (rig->keys[middle].time <= seconds)
            key = middle;
        else
            last = middle - 1;
    }
    channels now = {rig->keys[key].camera};
    if (key == rig->key_count - 1 || seconds <= rig->keys[key].time)
        return now.camera;
    const float duration = rig->keys[key + 1].time - rig->keys[key].time,
                t = (seconds - rig->keys[key].time) / duration;
    float before[CHANNELS], during[CHANNELS], after[CHANNELS];
    find_slopes(rig, key - 1, before);
    find_slopes(rig, key, during);
    find_slopes(rig, key + 1, after);
    for (int i = 0; i < CHANNELS; i++) {
        const float mean = during[i], start = rate_between(before[i], mean) - mean,
                    end = rate_between(mean, after[i]) - mean;
        now.values[i] += duration * t * (mean + (1 - t) * ((1 - t) * start - t * end));
    }
    return now.camera;
}
