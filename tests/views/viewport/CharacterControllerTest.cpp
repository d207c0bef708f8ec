#include "views/viewport/CharacterController.h"
#include "support/Test.h"

namespace voxplan::test {

class CharacterControllerTest : public QObject {
    Q_OBJECT

    /// `getHeight(x)` returns the ground altitude at `x`.
    template <typename HeightFunction>
    static CollisionQuery createGround(HeightFunction getHeight) {
        return [getHeight](Vec3i subvoxel) {
            return subvoxel.y < 2 * getHeight(subvoxel.x / 2.0) ? CollisionType::Solid : CollisionType::Empty;
        };
    }

    static Vec3 simulateWalkEast(const CollisionQuery& world, bool isJumping = false) {
        CharacterController controller({0, 0, 0.5});
        controller.advance({5, 0}, isJumping, 3, world);
        controller.advance({}, false, 2, world);
        return controller.footPosition();
    }

private Q_SLOTS:
    void acceleratesUnderGravityAndLands() {
        const CollisionQuery world = createGround([](double) { return 0.5; });
        CharacterController controller({0, 300, 0});
        controller.advance({}, false, 0.5, world);
        const double firstFallDistance = 300 - controller.footPosition().y;
        controller.advance({}, false, 0.5, world);
        VERIFY_NEAR(300 - controller.footPosition().y, 4 * firstFallDistance, 0.3);
        QVERIFY(!controller.isAtRest());
        controller.advance({}, false, 10, world);
        QVERIFY(controller.isAtRest());
        QCOMPARE_EQ(controller.footPosition().y, 0.5);
    }

    void climbsStairsButNotWalls() {
        QCOMPARE(simulateWalkEast(createGround([](double x) { return std::clamp(x - 2, 0.0, 4.0); })).y, 4.0);
        QCOMPARE(simulateWalkEast(createGround([](double x) {
                     return std::clamp(std::floor(x) - 2, 0.0, 4.0);
                 })).y,
                 4.0);
        const CollisionQuery wall = createGround([](double x) { return x < 3 ? 0 : 2; });
        VERIFY_NEAR(simulateWalkEast(wall).x, 2.7, 0.05);
        VERIFY_NEAR(simulateWalkEast(wall, true).x, 2.7, 0.05);
    }

    void passesOnlyOpeningsTwoVoxelsHigh() {
        for (const int height : {2, 1}) {
            const auto queryCollision = [=](Vec3i subvoxel) {
                const Vec3i cell = floorDiv(subvoxel, 2);
                return cell.y < 0 || (cell.x == 3 && (cell.z != 0 || cell.y >= height))
                           ? CollisionType::Solid
                           : CollisionType::Empty;
            };
            QCOMPARE(simulateWalkEast(queryCollision).x > 10, height == 2);
        }
    }

    void swimsUpAndExitsWater() {
        const auto queryPool = [](Vec3i subvoxel) {
            return subvoxel.y < (subvoxel.x < 24 ? 0 : 10) ? CollisionType::Solid
                   : subvoxel.y < 10                       ? CollisionType::Liquid
                                                           : CollisionType::Empty;
        };
        QCOMPARE(simulateWalkEast(queryPool).y, 0.0);
        QCOMPARE(simulateWalkEast(queryPool, true).y, 5.0);
    }

    void waitsForUnloadedGroundAndExitsSolidVoxels() {
        CharacterController controller({0, 9, 0});
        controller.advance({5, 0}, false, 1, [](Vec3i) { return CollisionType::NotLoaded; });
        QVERIFY(controller.footPosition() == (Vec3{0, 9, 0}));
        controller.advance({}, false, 1, createGround([](double) { return 20; }));
        QCOMPARE(controller.footPosition().y, 20.0);
    }
};

VOXPLAN_TEST(CharacterControllerTest)

} // namespace voxplan::test

#include "CharacterControllerTest.moc"
