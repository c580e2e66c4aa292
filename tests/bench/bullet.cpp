// Bullet: static boxes with a millimetre of margin, in an optimised tree.
#include "bench/peer.h"

#include <btBulletCollisionCommon.h>
#include <deque>

namespace {

const float MARGIN = 0.001f;

struct Scene {
    std::deque<btBoxShape> shapes;
    std::deque<btCollisionObject> objects;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase tree;
    btCollisionWorld world{&dispatcher, &tree, &configuration};
};

btVector3 vec(tl_vec3 v) {
    return {v.x, v.y, v.z};
}

btTransform at(const btVector3 &position) {
    return btTransform(btQuaternion::getIdentity(), position);
}

void *create(const tl_bounds *boxes, int count) {
    auto *s = new Scene;
    s->tree.m_deferedcollide = true; // the boxes' overlaps are never wanted
    for (int i = 0; i < count; i++) {
        s->shapes.emplace_back((vec(boxes[i].max) - vec(boxes[i].min)) / 2).setMargin(MARGIN);
        btCollisionObject &object = s->objects.emplace_back();
        object.setCollisionShape(&s->shapes.back());
        object.setWorldTransform(at((vec(boxes[i].max) + vec(boxes[i].min)) / 2));
        s->world.addCollisionObject(&object);
    }
    s->tree.optimize();
    return s;
}

void destroy(void *scene) {
    delete static_cast<Scene *>(scene);
}

void rays(void *scene, const bench_query *queries, int count, float *t) {
    for (int i = 0; i < count; i++) {
        const btVector3 from = vec(queries[i].from), to = from + vec(queries[i].move);
        btCollisionWorld::ClosestRayResultCallback hit(from, to);
        static_cast<Scene *>(scene)->world.rayTest(from, to, hit);
        t[i] = hit.m_closestHitFraction;
    }
}

void sweeps(void *scene, const bench_query *queries, int count, float *t) {
    btBoxShape box(btVector3(SWEPT_EXTENT));
    box.setMargin(MARGIN);
    for (int i = 0; i < count; i++) {
        const btVector3 from = vec(queries[i].from), to = from + vec(queries[i].move);
        btCollisionWorld::ClosestConvexResultCallback hit(from, to);
        static_cast<Scene *>(scene)->world.convexSweepTest(&box, at(from), at(to), hit);
        t[i] = hit.m_closestHitFraction;
    }
}

} // namespace

const peer BULLET = {"bullet", "Bullet", create, destroy, rays, sweeps};
