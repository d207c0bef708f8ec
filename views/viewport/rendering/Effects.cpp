#include "views/viewport/rendering/Effects.h"

#include "core/engine/render/ShadingConstants.h"

#include <QFile>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace voxplan {
namespace {

using namespace Qt3DRender;

struct PassDescriptor {
    const char* vertexShader;
    const char* fragmentShader;
    /// The preprocessor macro that is defined in both shaders.
    const char* macro;
    bool drawsBackFaces;
};

constexpr PassDescriptor passDescriptors[] = {
    // The shadow pass draws back faces: a cave ceiling faces away from the sun, and may be the only loaded
    // geometry between the sun and the cave.
    {"voxel", "shadow", "SHADOW", true},    {"voxel", "voxel", "OPAQUE", false},
    {"voxel", "voxel", "CUTOUT", true},     {"voxel", "voxel", "MARKED", false},
    {"far", "far", "FAR", false},           {"screen", "sky", "SKY", true},
    {"screen", "present", "PRESENT", true}, {"voxel", "voxel", "TRANSLUCENT", true},
    {"voxel", "xray", "XRAY", false},       {"sprite", "sprite", "SPRITES", true},
    {"line", "line", "LINES", true},
};
static_assert(std::size(passDescriptors) == static_cast<size_t>(Pass::Lines) + 1);

QByteArray declareShadingConstants() {
    QByteArray source;
    for (const auto& [name, value] : shading::shaderConstants) {
        source += "const float " + QByteArray(name) + " = " + QByteArray::number(value, 'e', 8) + ";\n";
    }
    return source;
}

QByteArray readShaderSource(const QByteArray& name) {
    QFile file(":/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QRenderPass* createRenderPass(Pass kind) {
    const PassDescriptor& descriptor = passDescriptors[static_cast<size_t>(kind)];
    const bool drawsToWindow = kind >= Pass::Present;
    const QByteArray preamble = "#version 330 core\n#define " + QByteArray(descriptor.macro) + "\n" +
                                declareShadingConstants() + readShaderSource("daylight.glsl") +
                                readShaderSource("materials.glsl");
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(preamble + readShaderSource(QByteArray(descriptor.vertexShader) + ".vert"));
    program->setFragmentShaderCode(preamble + (drawsToWindow ? readShaderSource("backing.glsl") : "") +
                                   readShaderSource(QByteArray(descriptor.fragmentShader) + ".frag"));

    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(createFilterKey(kind));
    auto* depthTest = new QDepthTest;
    depthTest->setDepthFunction(drawsToWindow ? QDepthTest::Always : QDepthTest::LessOrEqual);
    pass->addRenderState(depthTest);
    auto* cullFace = new QCullFace;
    cullFace->setMode(descriptor.drawsBackFaces ? QCullFace::NoCulling : QCullFace::Back);
    pass->addRenderState(cullFace);
    if (kind > Pass::Present) {
        // Colors use premultiplied alpha, so a glow can add light without occluding anything.
        auto* blending = new QBlendEquationArguments;
        blending->setSourceRgb(QBlendEquationArguments::One);
        blending->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blending->setSourceAlpha(QBlendEquationArguments::Zero);
        blending->setDestinationAlpha(QBlendEquationArguments::One);
        pass->addRenderState(blending);
    }
    return pass;
}

} // namespace

QFilterKey* createFilterKey(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

QEffect* createEffect(std::initializer_list<Pass> passes, Qt3DCore::QNode* parent) {
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (const Pass pass : passes) {
        technique->addRenderPass(createRenderPass(pass));
    }
    auto* effect = new QEffect(parent);
    effect->addTechnique(technique);
    return effect;
}

} // namespace voxplan
