// Embree, with its best tree: as six quads to a box, and as boxes of our own under its tree.
#include "bench/peer.h"

#include <algorithm>
#include <embree3/rtcore.h>
#include <vector>

namespace {

struct Scene {
    RTCDevice device = rtcNewDevice("threads=1");
    RTCScene scene = rtcNewScene(device);
    std::vector<tl_bounds> boxes;
};

void *finish(Scene *s, RTCGeometry geometry) {
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(s->scene, geometry);
    rtcReleaseGeometry(geometry);
    rtcSetSceneBuildQuality(s->scene, RTC_BUILD_QUALITY_HIGH);
    rtcCommitScene(s->scene);
    return s;
}

void *create_quads(const tl_bounds *boxes, int count) {
    static const unsigned FACES[24] = {0, 2, 6, 4, 1, 3, 7, 5, 0, 1, 5, 4, 2, 3, 7, 6, 0, 1, 3, 2, 4, 5, 7, 6};
    auto *s = new Scene;
    RTCGeometry geometry = rtcNewGeometry(s->device, RTC_GEOMETRY_TYPE_QUAD);
    auto *corners = static_cast<tl_vec3 *>(rtcSetNewGeometryBuffer(
        geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(tl_vec3), size_t{8} * count));
    auto *indices = static_cast<unsigned *>(rtcSetNewGeometryBuffer(
        geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT4, 4 * sizeof(unsigned), size_t{6} * count));
    for (int i = 0; i < 8 * count; i++)
        for (int axis = 0; axis < 3; axis++)
            corners[i].raw[axis] = (i >> axis & 1 ? boxes[i / 8].max : boxes[i / 8].min).raw[axis];
    for (int i = 0; i < 24 * count; i++)
        indices[i] = i / 24 * 8 + FACES[i % 24];
    return finish(s, geometry);
}

void bound_box(const RTCBoundsFunctionArguments *asked) {
    const tl_bounds &box = static_cast<const tl_bounds *>(asked->geometryUserPtr)[asked->primID];
    *asked->bounds_o = {box.min.x, box.min.y, box.min.z, 0, box.max.x, box.max.y, box.max.z, 0};
}

void meet_box(const RTCIntersectFunctionNArguments *asked) {
    const tl_bounds &box = static_cast<const tl_bounds *>(asked->geometryUserPtr)[asked->primID];
    RTCRay &ray = reinterpret_cast<RTCRayHit *>(asked->rayhit)->ray;
    const float from[] = {ray.org_x, ray.org_y, ray.org_z}, move[] = {ray.dir_x, ray.dir_y, ray.dir_z};
    float enter = 0, leave = ray.tfar;
    for (int axis = 0; axis < 3; axis++) {
        const float a = (box.min.raw[axis] - from[axis]) / move[axis],
                    b = (box.max.raw[axis] - from[axis]) / move[axis];
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
    }
    ray.tfar = enter <= leave ? enter : ray.tfar;
}

void *create_boxes(const tl_bounds *boxes, int count) {
    auto *s = new Scene;
    s->boxes.assign(boxes, boxes + count);
    RTCGeometry geometry = rtcNewGeometry(s->device, RTC_GEOMETRY_TYPE_USER);
    rtcSetGeometryUserPrimitiveCount(geometry, count);
    rtcSetGeometryUserData(geometry, s->boxes.data());
    rtcSetGeometryBoundsFunction(geometry, bound_box, nullptr);
    rtcSetGeometryIntersectFunction(geometry, meet_box);
    return finish(s, geometry);
}

void destroy(void *scene) {
    auto *s = static_cast<Scene *>(scene);
    rtcReleaseScene(s->scene);
    rtcReleaseDevice(s->device);
    delete s;
}

void rays(void *scene, const bench_query *queries, int count, float *t) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    for (int i = 0; i < count; i++) {
        const bench_query &q = queries[i];
        RTCRayHit cast;
        cast.ray = {q.from.x, q.from.y, q.from.z, 0, q.move.x, q.move.y, q.move.z, 0, 1, ~0U, 0, 0};
        cast.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        rtcIntersect1(static_cast<Scene *>(scene)->scene, &context, &cast);
        t[i] = cast.ray.tfar;
    }
}

} // namespace

const peer EMBREE_QUADS = {"embree", "Embree, quads", create_quads, destroy, rays, nullptr};
const peer EMBREE_BOXES = {"embree", "Embree, boxes", create_boxes, destroy, rays, nullptr};
