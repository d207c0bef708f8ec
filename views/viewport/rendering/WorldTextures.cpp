#include "views/viewport/rendering/WorldTextures.h"

#include "core/engine/render/TintGradient.h"
#include "core/io/maps/Images.h"

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>

namespace voxplan {
namespace {

class TextureLayerGenerator : public Qt3DRender::QTextureImageDataGenerator {
public:
    explicit TextureLayerGenerator(QImage image) : m_image(std::move(image)) {}

    Qt3DRender::QTextureImageDataPtr operator()() override {
        auto data = Qt3DRender::QTextureImageDataPtr::create();
        data->setImage(m_image);
        return data;
    }

    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }
    qintptr id() const override { return Qt3DCore::functorTypeId<TextureLayerGenerator>(); }

private:
    QImage m_image;
};

class TextureLayerImage : public Qt3DRender::QAbstractTextureImage {
public:
    explicit TextureLayerImage(const QImage& image) : m_generator(new TextureLayerGenerator(image)) {}

protected:
    Qt3DRender::QTextureImageDataGeneratorPtr dataGenerator() const override { return m_generator; }

private:
    Qt3DRender::QTextureImageDataGeneratorPtr m_generator;
};

/// Qt 3D would regenerate the mipmaps of all layers once per layer, which takes seconds with a software
/// renderer.
Mipmaps generateMipmaps(const QImage& image) {
    Mipmaps mipLevels{image};
    for (int sideLength = image.width() / 2; sideLength > 0; sideLength /= 2) {
        mipLevels.push_back(
            image.scaled(sideLength, sideLength, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(image.format()));
    }
    return mipLevels;
}

template <typename Texture>
Qt3DRender::QAbstractTexture* createTexture(const std::vector<Mipmaps>& images, Qt3DCore::QNode* parent) {
    auto* texture = new Texture;
    texture->setFormat(Qt3DRender::QAbstractTexture::RGBA8_UNorm);
    texture->setSize(images[0][0].width(), images[0][0].height());
    texture->setLayers(static_cast<int>(images.size()));
    texture->setWrapMode(Qt3DRender::QTextureWrapMode(Qt3DRender::QTextureWrapMode::Repeat));
    for (size_t index = 0; index < images.size(); ++index) {
        for (size_t mipLevel = 0; mipLevel < images[index].size(); ++mipLevel) {
            auto* layer = new TextureLayerImage(images[index][mipLevel]);
            layer->setLayer(static_cast<int>(index));
            layer->setMipLevel(static_cast<int>(mipLevel));
            texture->addTextureImage(layer);
        }
    }
    texture->setParent(parent);
    return texture;
}

} // namespace

WorldTextures::WorldTextures(const Palette& palette)
    : patchNoise(
          QImage(getTintNoiseTable().data(), tintNoisePeriod, tintNoisePeriod, QImage::Format_Grayscale8)
              .convertToFormat(QImage::Format_RGBA8888)) {
    const std::vector<TextureImage> textures = createPaletteTextures(palette);
    materialTable = QImage(static_cast<int>(textures.size()), 2, QImage::Format_RGBA8888);
    for (size_t index = 0; index < textures.size(); ++index) {
        const Material material =
            index < palette.materials().size() ? palette.materials()[index] : Material{};
        const Color averageColor = textures[index].averageColor;
        const Rgb gradientEnd = computeTintGradientFactor(material) * 0.25;
        const int kindCode = material.kind == MaterialKind::Emissive ? 255
                             : material.kind == MaterialKind::Liquid ? 128
                                                                     : 0;
        layers.push_back(generateMipmaps(toQImage(textures[index])));
        materialTable.setPixelColor(
            static_cast<int>(index), 0,
            QColor(averageColor.red, averageColor.green, averageColor.blue, kindCode));
        materialTable.setPixelColor(static_cast<int>(index), 1,
                                    QColor::fromRgbF(gradientEnd.red, gradientEnd.green, gradientEnd.blue));
    }
}

OwnedNode<Qt3DCore::QNode> WorldTextures::uploadTextures(RenderPasses& passes, Qt3DCore::QNode& root,
                                                         bool blendsMipmaps) const {
    using Qt3DRender::QAbstractTexture;
    OwnedNode<Qt3DCore::QNode> owner(new Qt3DCore::QNode);
    QAbstractTexture* textureArray = createTexture<Qt3DRender::QTexture2DArray>(layers, owner.get());

    textureArray->setMinificationFilter(blendsMipmaps ? QAbstractTexture::LinearMipMapLinear
                                                      : QAbstractTexture::NearestMipMapNearest);
    QAbstractTexture* noiseTexture = createTexture<Qt3DRender::QTexture2D>({{patchNoise}}, owner.get());
    noiseTexture->setMinificationFilter(QAbstractTexture::Linear);
    noiseTexture->setMagnificationFilter(QAbstractTexture::Linear);
    QAbstractTexture* materialTexture = createTexture<Qt3DRender::QTexture2D>({{materialTable}}, owner.get());
    owner->setParent(&root);
    passes.setUniform("materialTextures", QVariant::fromValue(textureArray));
    passes.setUniform("noiseTexture", QVariant::fromValue(noiseTexture));
    passes.setUniform("materialTable", QVariant::fromValue(materialTexture));
    return owner;
}

} // namespace voxplan
