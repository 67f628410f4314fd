#include "core/marble/marble_physics.h"

#include "core/marble/surroundings.h"
#include "core/model/lift_plate.h"

#include <btBulletDynamicsCommon.h>

namespace gridwright {
namespace {

constexpr btScalar gravity = 14;
constexpr btScalar plateHalfHeight = 0.1F;
constexpr auto discRadius = static_cast<btScalar>(plateRadius);
constexpr auto stepLength = static_cast<btScalar>(MarblePhysics::secondsAStep);

btRigidBody::btRigidBodyConstructionInfo bodyOf(btCollisionShape& shape, btScalar mass)
{
    btVector3 inertia(0, 0, 0);
    shape.calculateLocalInertia(mass, inertia);
    return {mass, nullptr, &shape, inertia};
}

} // namespace

class MarbleWorld final : public btDiscreteDynamicsWorld {
public:
    using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;

    void performDiscreteCollisionDetection() override
    {
        // Contacts from the last step may belong to triangles that Surroundings now leaves out.
        for (int at = 0; at < getDispatcher()->getNumManifolds(); ++at)
            getDispatcher()->getManifoldByIndexInternal(at)->clearManifold();
        btDiscreteDynamicsWorld::performDiscreteCollisionDetection();

        // A floor grips, so that the marble rolls. A wall that gripped would be climbed.
        for (int at = 0; at < getDispatcher()->getNumManifolds(); ++at) {
            btPersistentManifold& manifold = *getDispatcher()->getManifoldByIndexInternal(at);
            for (int point = 0; point < manifold.getNumContacts(); ++point) {
                btManifoldPoint& contact = manifold.getContactPoint(point);
                const bool isFloor = std::abs(contact.m_normalWorldOnB.y()) > 0.5F;
                contact.m_combinedFriction = isFloor ? 1.0F : 0.0F;
                contact.m_combinedRestitution = isFloor ? 0.0F : 0.3F;
            }
        }
    }
};

// The world comes last, since it uses the bodies as it ends.
struct MarblePhysics::World {
    explicit World(btScalar radius) : sphere(radius)
    {
        dynamics.setGravity({0, -gravity, 0});
        dynamics.getSolverInfo().m_restitutionVelocityThreshold = 0.6F; // A gentle push leans on a wall.
        marble.setActivationState(DISABLE_DEACTIVATION);
        plate.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        plate.setActivationState(DISABLE_DEACTIVATION);
        dynamics.addRigidBody(&pieces);
        dynamics.addRigidBody(&marble);
    }

    Surroundings surroundings;
    btSphereShape sphere;
    btCylinderShape disc{{discRadius, plateHalfHeight, discRadius}};
    btRigidBody pieces{bodyOf(surroundings, 0)};
    btRigidBody marble{bodyOf(sphere, 1)};
    btRigidBody plate{bodyOf(disc, 0)};

    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    MarbleWorld dynamics{&dispatcher, &broadphase, &solver, &configuration};
};

MarblePhysics::MarblePhysics(const Maze& maze, const Model& model, float radius)
    : m_maze(maze), m_model(model), m_radius(radius), m_world(std::make_unique<World>(radius))
{
}

MarblePhysics::~MarblePhysics() = default;

void MarblePhysics::centreOn(CellId cell)
{
    const QVector3D origin = Layout(m_maze).positionOf(cell);
    m_world->marble.translate(toBullet(m_origin - origin));
    m_origin = origin;
    m_world->surroundings.centreOn(cell, m_maze, m_model);
}

void MarblePhysics::removePieces()
{
    m_world->surroundings.clear();
}

void MarblePhysics::putOn(CellId cell)
{
    centreOn(cell);
    btRigidBody& marble = m_world->marble;
    marble.getWorldTransform().setOrigin(
        {0, Layout(m_maze).surfaceOf(cell).y() - m_origin.y() + m_radius, 0});
    marble.setLinearVelocity({0, 0, 0});
    marble.setAngularVelocity({0, 0, 0});
}

void MarblePhysics::setHorizontalVelocity(QVector3D velocity)
{
    btRigidBody& marble = m_world->marble;
    marble.setLinearVelocity({velocity.x(), marble.getLinearVelocity().y(), velocity.z()});
    marble.setAngularVelocity(btVector3(velocity.z(), 0, -velocity.x()) / m_radius);
}

void MarblePhysics::setPlate(std::optional<float> height)
{
    btRigidBody& plate = m_world->plate;
    if (!height) {
        m_world->dynamics.removeRigidBody(&plate);
        return;
    }
    plate.getWorldTransform().setOrigin({0, *height - plateHalfHeight, 0});
    if (!plate.isInWorld()) {
        plate.setInterpolationWorldTransform(
            plate.getWorldTransform()); // Or it would seem to have jumped here.
        m_world->dynamics.addRigidBody(&plate);
    }
}

void MarblePhysics::step(QVector3D push, float drag)
{
    btRigidBody& marble = m_world->marble;
    const btScalar kept = 1 - drag * stepLength;
    btVector3 velocity = marble.getLinearVelocity() * btVector3(kept, 1, kept);
    if (velocity.length() > topSpeed)
        velocity *= topSpeed / velocity.length();
    marble.setLinearVelocity(velocity);
    marble.setAngularVelocity(marble.getAngularVelocity() * kept);
    marble.applyCentralForce(toBullet(push));
    m_world->dynamics.stepSimulation(stepLength, 0);
}

QVector3D MarblePhysics::position() const
{
    return m_origin + fromBullet(m_world->marble.getCenterOfMassPosition());
}

QVector3D MarblePhysics::velocity() const
{
    return fromBullet(m_world->marble.getLinearVelocity());
}

QQuaternion MarblePhysics::orientation() const
{
    const btQuaternion turn = m_world->marble.getOrientation();
    return {turn.w(), turn.x(), turn.y(), turn.z()};
}

} // namespace gridwright
