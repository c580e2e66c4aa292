// Jolt, with no locks: as static bodies in an optimised broad phase, and as one static compound shape.
#include "bench/peer.h"

#include <Jolt/Jolt.h>
// Jolt.h must come first.
#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceMask.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterMask.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterMask.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

using namespace JPH;

namespace {

struct Scene {
    BroadPhaseLayerInterfaceMask layers{1};
    ObjectVsBroadPhaseLayerFilterMask layer_filter{layers};
    ObjectLayerPairFilterMask pair_filter;
    PhysicsSystem system;
    RefConst<Shape> compound; // or else the bodies are used
    RefConst<Shape> swept = new BoxShape(Vec3(SWEPT_EXTENT), 0);
};

Vec3 vec(tl_vec3 v) {
    return {v.x, v.y, v.z};
}

Vec3 centre_of(const tl_bounds &box) {
    return (vec(box.min) + vec(box.max)) / 2;
}

const Shape *shape_of(const tl_bounds &box) {
    return new BoxShape((vec(box.max) - vec(box.min)) / 2, 0);
}

Scene *new_scene() {
    if (!Factory::sInstance) {
        RegisterDefaultAllocator();
        Factory::sInstance = new Factory;
        RegisterTypes();
    }
    return new Scene;
}

void *create_bodies(const tl_bounds *boxes, int count) {
    Scene *s = new_scene();
    s->system.Init(count, 0, 1024, 1024, s->layers, s->layer_filter, s->pair_filter);
    BodyInterface &bodies = s->system.GetBodyInterfaceNoLock();
    Array<BodyID> ids;
    for (int i = 0; i < count; i++)
        ids.push_back(bodies
                          .CreateBody({shape_of(boxes[i]), centre_of(boxes[i]), Quat::sIdentity(), EMotionType::Static,
                                       ObjectLayerPairFilterMask::sGetObjectLayer(1)})
                          ->GetID());
    bodies.AddBodiesFinalize(ids.data(), count, bodies.AddBodiesPrepare(ids.data(), count), EActivation::DontActivate);
    s->system.OptimizeBroadPhase();
    return s;
}

void *create_compound(const tl_bounds *boxes, int count) {
    Scene *s = new_scene();
    StaticCompoundShapeSettings settings;
    for (int i = 0; i < count; i++)
        settings.AddShape(centre_of(boxes[i]), Quat::sIdentity(), shape_of(boxes[i]));
    s->compound = settings.Create().Get();
    return s;
}

void destroy(void *scene) {
    delete static_cast<Scene *>(scene);
}

void rays(void *scene, const bench_query *queries, int count, float *t) {
    const Scene &s = *static_cast<Scene *>(scene);
    const Vec3 origin = s.compound ? s.compound->GetCenterOfMass() : Vec3::sZero();
    for (int i = 0; i < count; i++) {
        const RayCast ray(vec(queries[i].from) - origin, vec(queries[i].move));
        RayCastResult hit;
        const bool found = s.compound ? s.compound->CastRay(ray, SubShapeIDCreator(), hit)
                                      : s.system.GetNarrowPhaseQueryNoLock().CastRay(RRayCast(ray), hit);
        t[i] = found ? hit.mFraction : 1;
    }
}

void sweeps(void *scene, const bench_query *queries, int count, float *t) {
    const Scene &s = *static_cast<Scene *>(scene);
    const Vec3 origin = s.compound ? s.compound->GetCenterOfMass() : Vec3::sZero();
    ShapeCastSettings settings;
    settings.mBackFaceModeConvex = EBackFaceMode::CollideWithBackFaces; // or it drops some true hits
    for (int i = 0; i < count; i++) {
        const ShapeCast cast(s.swept, Vec3::sOne(), Mat44::sTranslation(vec(queries[i].from) - origin),
                             vec(queries[i].move));
        ClosestHitCollisionCollector<CastShapeCollector> hits;
        if (s.compound)
            CollisionDispatch::sCastShapeVsShapeLocalSpace(cast, settings, s.compound, Vec3::sOne(), {},
                                                           Mat44::sIdentity(), {}, {}, hits);
        else
            s.system.GetNarrowPhaseQueryNoLock().CastShape(RShapeCast(cast), settings,
                                                           cast.mCenterOfMassStart.GetTranslation(), hits);
        t[i] = hits.HadHit() ? hits.mHit.mFraction : 1;
    }
}

} // namespace

const peer JOLT_BODIES = {"jolt", "Jolt, bodies", create_bodies, destroy, rays, sweeps};
const peer JOLT_COMPOUND = {"jolt", "Jolt, compound", create_compound, destroy, rays, sweeps};
