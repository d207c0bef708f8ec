#include "core/io/maps/Thumbnails.h"

#include "core/engine/render/TintGradient.h"
#include "core/generator/sculpt/VoxelizedModel.h"
#include "core/io/maps/Images.h"

#include <QPainter>

namespace voxplan {
namespace {

constexpr int thumbnailFaces[] = {3, 5, 1};
constexpr double thumbnailFaceBrightness[] = {1.0, 0.62, 0.4};

QPointF projectIsometric(Vec3 point) {
    return {(point.x - point.z) * 0.866, (point.x + point.z) * 0.5 - point.y};
}

/// Scales and translates `painter` so that `points` fill its paint device.
void fitPainterToPoints(QPainter& painter, const QPolygonF& points, double maxScale) {
    const QRectF bounds = points.boundingRect();
    const QSizeF size(painter.device()->width(), painter.device()->height());
    const double scale =
        std::min({(size.width() - 2) / bounds.width(), (size.height() - 2) / bounds.height(), maxScale});
    painter.translate(size.width() / 2, size.height() / 2);
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
}

/// Returns the corners of `face`, clockwise from the texture origin.
QPolygonF projectVoxelFace(Vec3i cell, int face) {
    const Vec3 top = Vec3::fromVec3i(cell) + Vec3{0, 1, 0};
    const Vec3 start = top + (face == 3 ? Vec3{} : face == 5 ? Vec3{0, 0, 1} : Vec3{1, 0, 0});
    const Vec3 uAxis = face == 1 ? Vec3{0, 0, 1} : Vec3{1, 0, 0};
    const Vec3 vAxis = face == 3 ? Vec3{0, 0, 1} : Vec3{0, -1, 0};
    return {{projectIsometric(start), projectIsometric(start + uAxis),
             projectIsometric(start + uAxis + vAxis), projectIsometric(start + vAxis)}};
}

QImage createTransparentImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

/// Returns the one-voxel tile of `texture` at `corner`, multiplied by `light`.
QImage createShadedTile(const TextureImage& texture, Vec2 corner, Rgb light) {
    constexpr int side = TextureImage::texelsPerVoxel;
    QImage tile(side, side, QImage::Format_ARGB32);
    forEach(Rect{{}, {side, side}}, [&](Vec2i pixel) {
        const Texel texel = texture.at(corner + (Vec2::fromVec2i(pixel) + Vec2{0.5, 0.5}) * (1.0 / side));
        const Color color = toSrgb(toLinearRgb(texel.color) * light);
        tile.setPixel(pixel.x, pixel.z, qRgba(color.red, color.green, color.blue, texel.alpha));
    });
    return tile;
}

} // namespace

QImage renderMaterialSwatch(const Material& material) {
    constexpr int side = TextureImage::texelsPerVoxel;
    return toQImage(createMaterialTexture(material)).copy(0, TextureImage::sizeInTexels - side, side, side);
}

QImage renderMaterialPreview(const Material& material, QSize size) {
    const bool isPlant = material.kind == MaterialKind::Plant;
    const Box block{{}, {6, isPlant ? 1 : 2, 4}};
    const TextureImage texture = createMaterialTexture(material);
    QImage image = createTransparentImage(size);
    QPainter painter(&image);
    QPolygonF corners;
    forEach(block, [&](Vec3i cell) { corners << projectVoxelFace(cell, 3) << projectVoxelFace(cell, 1); });
    fitPainterToPoints(painter, corners, size.height());
    const QTransform viewTransform = painter.transform();
    const QPolygonF unitSquare({{0, 0}, {1, 0}, {1, 1}, {0, 1}});
    forEach(block, [&](Vec3i cell) {
        const Rgb tint = mix(Rgb{1, 1, 1}, computeTintGradientFactor(material), cell.x / (block.max.x - 1.0));
        for (size_t faceIndex = isPlant ? 1 : 0; faceIndex < std::size(thumbnailFaces); ++faceIndex) {
            const int face = thumbnailFaces[faceIndex];
            QTransform faceTransform;
            // A plant is two crossed quads.
            const QPointF insetOffset =
                isPlant ? projectIsometric(Vec3::fromVec3i(faceNormals[face]) * -0.5) : QPointF();
            if ((isPlant ? (cell.x + cell.z) % 2 == 0 : !block.contains(cell + faceNormals[face])) &&
                QTransform::quadToQuad(unitSquare, projectVoxelFace(cell, face).translated(insetOffset),
                                       faceTransform)) {
                const bool isShaded = !isPlant && material.kind != MaterialKind::Emissive;
                const Vec2 corner = computeTextureCoordinates(Vec3::fromVec3i(cell + Vec3i{0, 1, 0}), face);
                painter.setTransform(faceTransform * viewTransform);
                painter.drawImage(
                    QRectF(0, 0, 1.01, 1.01),
                    createShadedTile(texture, corner,
                                     tint * (isShaded ? thumbnailFaceBrightness[faceIndex] : 1)));
            }
        }
    });
    painter.end();
    return image;
}

QImage renderModelThumbnail(const Model& model, const std::vector<Material>& materials, QSize size) {
    const Palette palette(materials);
    const VoxelizedModel voxelizedModel = voxelizeSampleModel(model, palette);
    // Large models are not subdivided, because half voxels would be smaller than pixels.
    const int subdivisions = std::max(voxelizedModel.bounds.footprint().longSide(),
                                      voxelizedModel.bounds.size().y) > size.height() / 3
                                 ? 1
                                 : 2;
    const Box subvoxelBounds{voxelizedModel.bounds.min * subdivisions,
                             voxelizedModel.bounds.max * subdivisions};
    std::vector<StateId> states(static_cast<size_t>(subvoxelBounds.volume()), air);
    QPolygonF corners;
    for (const VoxelizedModel::OffsetVoxel& part : voxelizedModel.voxels) {
        for (const Vec3i corner : {Vec3i{0, 1, 0}, {1, 0, 1}, {0, 0, 1}, {1, 0, 0}}) {
            corners << projectIsometric(Vec3::fromVec3i((part.offset + corner) * subdivisions));
        }
        forEach(Box{{}, {subdivisions, subdivisions, subdivisions}}, [&](Vec3i octant) {
            if (subdivisions == 1 || (palette.voxel(part.states[0]).shape & getOctantBit(octant)) != 0) {
                states[subvoxelBounds.indexOf(part.offset * subdivisions + octant)] = part.states[0];
            }
        });
    }
    // Supersampled, because antialiasing each face would leave seams between faces.
    QImage image = createTransparentImage(size * 3);
    QPainter painter(&image);
    fitPainterToPoints(painter, corners, size.height() / 2.5);
    painter.setPen(Qt::NoPen);
    const auto getState = [&](Vec3i subvoxel) {
        return subvoxelBounds.contains(subvoxel) ? states[subvoxelBounds.indexOf(subvoxel)] : air;
    };
    forEach(subvoxelBounds, [&](Vec3i subvoxel) {
        for (size_t faceIndex = 0; faceIndex < std::size(thumbnailFaces) && getState(subvoxel) != air;
             ++faceIndex) {
            if (getState(subvoxel + faceNormals[thumbnailFaces[faceIndex]]) == air) {
                const Voxel& voxel = palette.voxel(getState(subvoxel));
                const double brightness =
                    thumbnailFaceBrightness[faceIndex] *
                    RandomKey()(floorDiv(subvoxel, subdivisions)).uniformReal(1.05, 1.35);
                painter.setBrush(QColor(toQRgb(toSrgb(toLinearRgb(palette.materials()[voxel.material].color) *
                                                      toLinearRgb(voxel.tint) * brightness))));
                painter.drawConvexPolygon(projectVoxelFace(subvoxel, thumbnailFaces[faceIndex]));
            }
        }
    });
    painter.end();
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace voxplan
