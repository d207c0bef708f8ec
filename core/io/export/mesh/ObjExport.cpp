#include "core/io/export/mesh/ObjExport.h"

#include "core/generator/base/Parallel.h"
#include "core/io/export/mesh/MeshMaterials.h"
#include "core/io/export/mesh/Scene.h"
#include "core/io/maps/Images.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <iterator>
#include <ostream>

namespace voxplan {
namespace {

/// The possible normals of a face or a plant quad, by the signs of their components.
constexpr Box objNormals = Box::fromCenterAndRadius({}, 1);

/// Formats lines of numbers independently of the locale, and much faster than a stream.
class ObjTextBuilder {
public:
    ObjTextBuilder& operator<<(std::string_view text) {
        m_text += text;
        return *this;
    }

    ObjTextBuilder& operator<<(size_t number) {
        const fmt::format_int digits(number);
        return *this << std::string_view(digits.data(), digits.size());
    }

    /// Appends a space and `value` with up to five decimal places, without trailing zeros.
    void appendDecimal(double value) {
        constexpr size_t fixedPointScale = 100'000;
        const auto fixedPointValue = static_cast<size_t>(std::llround(std::abs(value) * fixedPointScale));
        *this << (value < 0 && fixedPointValue > 0 ? " -" : " ") << fixedPointValue / fixedPointScale;
        m_text += fixedPointValue % fixedPointScale == 0 ? "" : ".";
        for (size_t remainder = fixedPointValue % fixedPointScale * 10; remainder > 0;
             remainder = remainder % fixedPointScale * 10) {
            m_text += static_cast<char>('0' + remainder / fixedPointScale);
        }
    }

    std::string takeText() { return std::move(m_text); }

private:
    std::string m_text;
};

size_t countMeshVertices(const QuadMesh& mesh) {
    size_t count = 0;
    for (const auto& [style, quadList] : mesh.quadsByStyle) {
        count += quadList.positions.size();
    }
    return count;
}

/// Vertex indices are global to the file. Those of `node` start at `vertexIndex`.
std::string formatObjObject(const SceneNode& node, size_t vertexIndex, const MeshMaterials& materials) {
    ObjTextBuilder text;
    text << "o " << node.name << "\n";
    for (const auto& [style, quadList] : node.mesh->quadsByStyle) {
        for (size_t corner = 0; corner < quadList.positions.size(); ++corner) {
            text << "v";
            for (int axis = 0; axis < 3; ++axis) {
                text.appendDecimal(quadList.positions[corner][static_cast<size_t>(axis)] +
                                   node.position[axis]);
            }
            text << "\nvt";
            text.appendDecimal(quadList.textureCoordinates[corner][0]);
            text.appendDecimal(-quadList.textureCoordinates[corner][1]);
            text << "\n";
        }
        text << "usemtl " << materials.getMaterialName(style) << "\n";
        for (size_t quad = 0; quad < quadList.size(); ++quad) {
            const auto [x, y, z] = quadList.normals[4 * quad];
            const size_t normalIndex = objNormals.indexOf({roundToInt(x), roundToInt(y), roundToInt(z)}) + 1;
            text << "f";
            for (const size_t end = vertexIndex + 4; vertexIndex < end; ++vertexIndex) {
                text << " " << vertexIndex << "/" << vertexIndex << "/" << normalIndex;
            }
            text << "\n";
        }
    }
    return text.takeText();
}

/// `Kd` multiplies the texture, so it is white. Godot reads both `Ks` and `Ns` as metalness, so there is no
/// specular term.
std::string formatMtlEntry(const MeshMaterial& material, const std::string& texturePath,
                           const std::string& alphaPath) {
    std::string entry =
        fmt::format("\nnewmtl {}\nKd 1 1 1\nKs 0 0 0\nillum 1\nmap_Kd {}\n", material.name, texturePath);
    if (!alphaPath.empty()) {
        entry += fmt::format("map_d {}\n", alphaPath);
    }
    if (material.kind == MaterialKind::Emissive) {
        entry += fmt::format("Ke 1 1 1\nmap_Ke {}\n", texturePath);
    }
    return entry;
}

/// Blender reads `map_d` from the alpha channel and three.js from the green, so every channel is the alpha.
QByteArray encodeAlphaMap(const QByteArray& texturePng) {
    QImage image = QImage::fromData(texturePng, "png").convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int alpha = qAlpha(image.pixel(x, y));
            image.setPixel(x, y, qRgba(alpha, alpha, alpha, alpha));
        }
    }
    return encodePng(image);
}

} // namespace

void writeObj(ExportJob& job) {

    const auto getCompanionName = [&](const char* nameSuffix) {
        return sanitizeObjCompanionName(job.files.getNameWithSuffix(nameSuffix));
    };
    MeshMaterials materials(job.world.palette());
    job.files.write(job.files.name(), [&](std::ostream& file) {
        file << "# Voxplan " VOXPLAN_VERSION "\nmtllib " << getCompanionName(".mtl").toStdString() << '\n';
        forEach(objNormals, [&](Vec3i direction) {
            const Vec3 normal =
                direction == Vec3i{} ? Vec3{0, 1, 0} : Vec3::fromVec3i(direction).normalized();
            file << fmt::format("vn {:g} {:g} {:g}\n", normal.x, normal.y, normal.z);
        });
        size_t vertexIndex = 1;
        const std::string fingerprint = buildScene(job, true, [&](std::span<const SceneNode> nodes) {
            // Formatted in batches, because the text of a forest is much larger than its shared meshes.
            constexpr size_t maxBatchVertexCount = 2'000'000;
            while (!nodes.empty()) {
                std::vector<size_t> firstVertexIndices;
                while (firstVertexIndices.size() < nodes.size() &&
                       (firstVertexIndices.empty() ||
                        vertexIndex - firstVertexIndices.front() < maxBatchVertexCount)) {
                    const QuadMesh& mesh = *nodes[firstVertexIndices.size()].mesh;
                    firstVertexIndices.push_back(
                        std::exchange(vertexIndex, vertexIndex + countMeshVertices(mesh)));
                    for (const auto& [style, quadList] : mesh.quadsByStyle) {
                        materials.registerStyle(style);
                    }
                }
                job.progress.throwIfCancelled();
                std::vector<std::string> objects(firstVertexIndices.size());
                parallelFor(objects.size(), [&](size_t index) {
                    objects[index] = formatObjObject(nodes[index], firstVertexIndices[index], materials);
                });
                std::ranges::copy(objects, std::ostream_iterator<std::string>(file));
                nodes = nodes.subspan(objects.size());
            }
        });
        file << "# " << job.createProvenance(job.box, fingerprint).dump(-1, ' ', true) << '\n';
    });
    std::string library = "# Voxplan " VOXPLAN_VERSION "\n";
    for (const MeshMaterial& material : materials.buildMaterials()) {
        const auto writeTexture = [&](const char* suffix, const QByteArray& png) {
            const QString name =
                getCompanionName("-textures/") + QString::fromStdString(material.name) + suffix;
            job.files.write(name, [&](std::ostream& file) { file.write(png.data(), png.size()); });
            return name.toStdString();
        };
        const std::string texturePath = writeTexture(".png", material.png);
        library += formatMtlEntry(material, texturePath,
                                  material.hasHoles() || material.isTranslucent()
                                      ? writeTexture(".alpha.png", encodeAlphaMap(material.png))
                                      : "");
    }
    job.files.write(getCompanionName(".mtl"), [&](std::ostream& file) { file << library; });
}

QString sanitizeObjCompanionName(QString name) {
    return name.replace(QRegularExpression(R"([\s#])"), "_");
}

} // namespace voxplan
