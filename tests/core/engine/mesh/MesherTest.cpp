#include "core/engine/mesh/Mesher.h"
#include "core/engine/mesh/VertexAo.h"
#include "core/generator/base/Vector.h"
#include "support/Stores.h"
#include "support/Test.h"

#include <set>

namespace voxplan::test {

class MesherTest : public QObject {
    Q_OBJECT

    const Palette m_palette{makeMaterialOfEachKind()};

    struct PlacedQuad {
        Quad quad;
        Vec3i chunk;
        MeshLayer layer;
    };

    template <typename StateFunction>
    std::vector<PlacedQuad> generateQuads(StateFunction&& getState, const MeshOptions& options = {}) const {
        VoxelStore store;
        fillStore(store, Box::fromCenterAndRadius({}, 1), getState);
        Mesher mesher(m_palette, options);
        std::vector<PlacedQuad> placedQuads;
        forEach(Box::fromCenterAndRadius({}, 1), [&](Vec3i chunk) {
            const ChunkMesh& mesh = mesher.meshChunk(store, chunk);
            for (size_t layer = 0; layer < meshLayerCount; ++layer) {
                for (const Quad& quad : mesh.layers[layer]) {
                    placedQuads.push_back({quad, chunk, static_cast<MeshLayer>(layer)});
                }
            }
        });
        return placedQuads;
    }

    std::vector<PlacedQuad> generateQuads(const std::map<Vec3i, StateId>& voxels) const {
        return generateQuads([&](Vec3i cell) { return voxels.contains(cell) ? voxels.at(cell) : air; }, {});
    }

    /// Returns the box of the half voxels in front of `quad`.
    static Box computeFrontSubvoxels(const Quad& quad) {
        const int axis = quad.face / 2;
        Vec3i corner{quad.origin[0], quad.origin[1], quad.origin[2]};
        corner[axis] -= 1 - quad.face % 2;
        Vec3i size;
        size[axis] = 1;
        size[(axis + 1) % 3] = quad.width;
        size[(axis + 2) % 3] = quad.height;
        return {corner, corner + size};
    }

private Q_SLOTS:
    void coversEveryExposedFaceExactlyOnce() {
        for (const double density : {0.1, 0.6, 0.95}) {
            const RandomVoxelField randomVoxels{m_palette, RandomKey(4), {{-7, -7, -7}, {7, 7, 7}}, density};
            std::set<std::pair<Vec3i, int>> coveredFaces;
            for (const auto& [quad, chunk, layer] : generateQuads(randomVoxels, {})) {
                const auto corners = quad.computeCorners();
                const Vec3i normal = faceNormals[quad.face];
                QVERIFY(cross(Vec3::fromVec3i(corners[1].position - corners[0].position),
                              Vec3::fromVec3i(corners[2].position - corners[0].position))
                            .normalized() == Vec3::fromVec3i(normal));
                forEach(computeFrontSubvoxels(quad).translated(chunk * (2 * chunkSize)), [&](Vec3i subvoxel) {
                    QVERIFY(coveredFaces.insert({subvoxel, quad.face}).second);
                    QCOMPARE_EQ(floorDiv(subvoxel, 2 * chunkSize), chunk);
                    QVERIFY(randomVoxels.isSubvoxelFilled(subvoxel - normal));
                    QCOMPARE_EQ(randomVoxels(floorDiv(subvoxel - normal, 2)), quad.state);
                });
            }
            forEach(Box::fromCenterAndRadius({}, 16), [&](Vec3i subvoxel) {
                for (int face = 0; face < 6; ++face) {
                    QVERIFY(randomVoxels.isSubvoxelFilled(subvoxel) ||
                            !randomVoxels.isSubvoxelFilled(subvoxel - faceNormals[face]) ||
                            coveredFaces.contains({subvoxel, face}));
                }
            });
        }
    }

    void mergingPreservesAmbientOcclusion() {
        const RandomVoxelField randomVoxels{m_palette, RandomKey(9), {{-12, -12, -12}, {12, 12, 12}}, 0.02};
        // Large blocks of one state allow many merges, and the single voxels among them vary the ambient
        // occlusion.
        const StateId rockState = m_palette.getMaterialId("rock");
        const auto isSolid = [&](Vec3i cell) {
            return randomVoxels(cell) != air || (Box::fromCenterAndRadius({}, 12).contains(cell) &&
                                                 RandomKey(2)(floorDiv(cell, 5)).bernoulli(0.4));
        };
        int mergedCount = 0;
        for (const auto& [quad, chunk, layer] :
             generateQuads([&](Vec3i cell) { return isSolid(cell) ? rockState : air; }, {})) {
            forEach(computeFrontSubvoxels(quad).toGridCoordinates(2).translated(chunk * chunkSize),
                    [&](Vec3i frontCell) {
                        QCOMPARE(quad.packedAo,
                                 computeVertexAo(frontCell, quad.face / 2, [&](Vec3i neighbor) {
                                     return static_cast<int>(isSolid(neighbor));
                                 }));
                    });
            QVERIFY(quad.width == 2 || (quad.packedAo & 0x33) == (quad.packedAo >> 2 & 0x33));
            QVERIFY(quad.height == 2 || (quad.packedAo & 0x0f) == quad.packedAo >> 4);
            mergedCount += static_cast<int>(quad.width > 2 && quad.height > 2);
        }
        QCOMPARE_GT(mergedCount, 100);
    }

    void mergesCoplanarFacesIntoOneQuad() {
        QCOMPARE(
            generateQuads(
                [](Vec3i cell) { return Box{{3, 3, 3}, {20, 9, 30}}.contains(cell) ? StateId{Rock} : air; },
                {})
                .size(),
            6U);
        const StateId slab = m_palette.intern(Voxel{Rock}.withShape(lowerSlab));
        QCOMPARE(generateQuads(
                     [&](Vec3i cell) { return Box{{3, 3, 3}, {20, 4, 30}}.contains(cell) ? slab : air; }, {})
                     .size(),
                 6U);
    }

    void decalAddsOneQuadOnItsFace() {
        const auto quads =
            generateQuads({{{5, 5, 5}, m_palette.intern({.material = Rock, .decal = {3, 4}})}});
        QCOMPARE(quads.size(), 7U);
        QVERIFY(quads.back().quad.isDecal);
        QCOMPARE_EQ(quads.back().quad.face, 4);
        QCOMPARE_EQ(quads.back().layer, MeshLayer::Cutout);
    }

    void omitsFacesTowardUnloadedVoxels() {
        QVERIFY(generateQuads([](Vec3i) { return StateId{Rock}; }, {}).empty());
        QCOMPARE(
            generateQuads([](Vec3i) { return StateId{Rock}; }, {.clip = Box{{1, 1, 1}, {5, 6, 7}}}).size(),
            6U);
    }

    void occludesVerticesAdjacentToWall() {
        const auto getStepState = [](Vec3i cell) {
            return cell.y < 4 || (cell.y == 4 && cell.x >= 10) ? StateId{Rock} : air;
        };
        int occludedVertexCount = 0;
        for (const auto& [quad, chunk, layer] : generateQuads(getStepState, {})) {
            if (chunk == Vec3i{} && quad.face == 3) {
                for (const Quad::Corner& corner : quad.computeCorners()) {
                    const bool isAtWall = corner.position.x == 20 && corner.position.y == 8;
                    QCOMPARE(corner.ao, isAtWall ? 1 : Quad::maxAoValue);
                    QVERIFY(!isAtWall || quad.height == 2);
                    occludedVertexCount += isAtWall ? 1 : 0;
                }
            }
        }
        QCOMPARE(occludedVertexCount, 2);
    }

    void keepsFacesBehindTransparentVoxels() {
        const auto countSharedFaces = [&](StateId state, StateId neighborState) {
            return std::ranges::count_if(generateQuads({{{5, 5, 5}, state}, {{6, 5, 5}, neighborState}}),
                                         [&](const PlacedQuad& placedQuad) {
                                             return placedQuad.quad.face == 1 &&
                                                    placedQuad.quad.origin[0] == 12;
                                         });
        };
        QCOMPARE(countSharedFaces(Rock, Water), 1);
        QCOMPARE(countSharedFaces(Rock, Leaf), 1);
        QCOMPARE(countSharedFaces(Rock, Herb), 1);
        QCOMPARE(countSharedFaces(Leaf, Water), 1);
        QCOMPARE(countSharedFaces(Water, Rock), 0);
        QCOMPARE(countSharedFaces(Water, Water), 0);
        QCOMPARE(countSharedFaces(Water, Herb), 0);
        QCOMPARE(generateQuads({{{5, 5, 5}, Glass}}).front().layer, MeshLayer::Translucent);
        const auto plantQuads = generateQuads({{{5, 5, 5}, Herb}});
        QCOMPARE_EQ(plantQuads.size(), 2);
        QVERIFY(plantQuads[0].quad.isBlade());
        QCOMPARE_EQ(plantQuads[0].layer, MeshLayer::Cutout);
    }
};

VOXPLAN_TEST(MesherTest)

} // namespace voxplan::test

#include "MesherTest.moc"
