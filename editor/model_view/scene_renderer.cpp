#include "editor/model_view/scene_renderer.h"

#include "core/base/error.h"
#include "core/model/materials.h"

#include <QFile>
#include <QImage>
#include <QOpenGLContext>

namespace gridwright {
namespace {

constexpr int shadowMapSide = 2048;

// Past this, a texel of the shadow map would be wider than a thin wall.
constexpr float widestShadowRadius = 40;

// High in the south-west, so that shadows are short and fall away from the viewer.
QVector3D toSun()
{
    return QVector3D(-0.42F, 0.85F, 0.3F).normalized();
}

// What a camera sees, as the planes that bound it at the sides.
class Frustum {
public:
    explicit Frustum(const QMatrix4x4& camera)
    {
        for (int side = 0; side < 4; ++side) {
            const QVector4D plane = camera.row(3) + camera.row(side / 2) * (side % 2 == 0 ? 1.0F : -1.0F);
            m_planes[side] = plane / plane.toVector3D().length();
        }
    }

    bool touches(QVector3D centre, float radius) const
    {
        return std::ranges::all_of(
            m_planes, [&](QVector4D plane) { return QVector4D::dotProduct(plane, {centre, 1}) >= -radius; });
    }

private:
    std::array<QVector4D, 4> m_planes;
};

// Cells differ a little, so that one sees the marble move across an open floor.
float brightnessOf(const Placement& placement)
{
    const std::uint32_t hash = static_cast<std::uint32_t>(placement.cell) * 2654435761U;
    return placement.cell == noCell ? 1 : 0.95F + static_cast<float>(hash >> 30U) * 0.025F;
}

bool isShown(const Placement& placement, const ModelScene& scene)
{
    const int floor = qRound(placement.position.y());
    return floor >= scene.lowestFloor && floor <= scene.highestFloor &&
           (!placement.isPlate() || std::ranges::count(scene.platesAway, placement.cell) == 0);
}

QByteArray shaderSource(const QString& name, const QByteArray& defines)
{
    QFile file(":/shaders/" + name);
    const char* version = QOpenGLContext::currentContext()->isOpenGLES()
                              ? "#version 300 es\nprecision highp float;\n"
                              : "#version 330 core\n";
    return version + defines + (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

} // namespace

// It looks straight down, through a shear that makes the sun's rays upright. So the texels line up with the
// grid, and the shadow of a straight wall has a straight edge.
QMatrix4x4 SceneRenderer::Shadows::sunCamera() const
{
    const QVector3D slant = toSun() / toSun().y();
    const float halfDepth = static_cast<float>(floors[1] - floors[0]) + 4;
    QMatrix4x4 matrix(1 / radius, -slant.x() / radius, 0, 0, //
                      0, -slant.z() / radius, 1 / radius, 0, //
                      0, -1 / halfDepth, 0, 0,               //
                      0, 0, 0, 1);
    matrix.translate(-centre.x(), -static_cast<float>(floors[1]), -centre.z());
    return matrix;
}

SceneRenderer::SceneRenderer()
{
    initializeOpenGLFunctions();
    m_vertexArray.create();
    m_vertexArray.bind();
    m_instances.setUsagePattern(QOpenGLBuffer::StreamDraw);
    m_instances.create();
    for (const ShaderInput input : {PositionInput, NormalInput, UvInput, PlacementInput, TurnInput})
        glEnableVertexAttribArray(input);
    for (const ShaderInput input : {PlacementInput, TurnInput})
        glVertexAttribDivisor(input, 1);
    glEnable(GL_DEPTH_TEST);
    glFrontFace(
        GL_CW); // Pictures are drawn upside down, since OpenGL's rows run upwards and a QImage's down.
}

QImage SceneRenderer::draw(const FrameRequest& request)
{
    const ModelScene& scene = request.scene;
    const std::optional<Shadows> shadows = shadowsFor(scene);
    if (shadows && shadows != m_shadows)
        updateShadowMap(scene, *shadows);
    m_shadows = shadows;

    const auto [width, height] = std::pair(request.pixels.width(), request.pixels.height());
    QOpenGLFramebufferObject& target = targetFor(request.pixels, request.isAntialiased);
    target.bind();
    glViewport(0, 0, width, height);
    glClearColor(request.background.redF(), request.background.greenF(), request.background.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    QMatrix4x4 flip;
    flip.scale(1, -1, 1);
    const float depth =
        scene.camera.target.distanceToPoint(scene.bounds.centre()) + scene.bounds.radius() + 3;
    const Pass pass{scene,
                    flip * scene.camera.matrix(static_cast<float>(width) / static_cast<float>(height), depth),
                    false, shadows ? &*shadows : nullptr};
    for (const ModelScene::Actor& actor : scene.actors)
        drawMesh(pass, actor.mesh, std::array{Instance{{0, 0, 0, 1}, {1, 0}}}, actor.transform);
    for (const SharedModel& model : scene.models)
        drawModel(pass, *model);

    if (request.isAntialiased) {
        QOpenGLFramebufferObject& plain = targetFor(request.pixels, false);
        QOpenGLFramebufferObject::blitFramebuffer(&plain, &target);
        plain.bind();
    }
    QImage image(request.pixels, QImage::Format_RGBX8888);
    if (image.isNull())
        throw Error(outOfMemory());
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    m_buffers.dropUnused();
    return std::move(image).convertToFormat(QImage::Format_RGB32);
}

// A large maze has shadows only close up, in an area that moves in jumps so that it is seldom drawn again.
std::optional<SceneRenderer::Shadows> SceneRenderer::shadowsFor(const ModelScene& scene)
{
    Shadows shadows{scene.models,
                    {scene.lowestFloor, scene.highestFloor},
                    scene.wallHeight,
                    scene.bounds.centre(),
                    scene.bounds.radius() + 2};
    if (shadows.radius <= widestShadowRadius)
        return shadows;
    if (scene.camera.distance > 0.6F * widestShadowRadius)
        return std::nullopt;
    constexpr float jump = 10;
    const QVector3D target = scene.camera.target;
    shadows.centre = {jump * std::round(target.x() / jump), 0, jump * std::round(target.z() / jump)};
    shadows.radius = 0.75F * widestShadowRadius;
    return shadows;
}

void SceneRenderer::updateShadowMap(const ModelScene& scene, const Shadows& shadows)
{
    glActiveTexture(GL_TEXTURE0);
    if (m_shadowTarget == 0) {
        m_shadowMap.setFormat(QOpenGLTexture::D16);
        m_shadowMap.setSize(shadowMapSide, shadowMapSide);
        m_shadowMap.allocateStorage(QOpenGLTexture::Depth, QOpenGLTexture::UInt16);
        m_shadowMap.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
        m_shadowMap.setWrapMode(QOpenGLTexture::ClampToEdge);
        m_shadowMap.setComparisonMode(QOpenGLTexture::CompareRefToTexture);
        m_shadowMap.setComparisonFunction(QOpenGLTexture::CompareLessEqual);
        glGenFramebuffers(1, &m_shadowTarget);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, m_shadowTarget);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, m_shadowMap.textureId(), 0);
    glViewport(0, 0, shadowMapSide, shadowMapSide);
    glClear(GL_DEPTH_BUFFER_BIT);

    // The border stays clear, so that all beyond it is in the sun.
    glEnable(GL_SCISSOR_TEST);
    glScissor(1, 1, shadowMapSide - 2, shadowMapSide - 2);
    for (const SharedModel& model : scene.models)
        drawModel({scene, shadows.sunCamera(), true}, *model);
    glDisable(GL_SCISSOR_TEST);
    m_shadowMap.bind(0);
}

void SceneRenderer::drawModel(const Pass& pass, const Model& model)
{
    std::vector<float> radii(model.meshes.size());
    std::ranges::transform(model.meshes, radii.begin(),
                           [this](const SharedMesh& mesh) { return m_buffers.radiusOf(mesh); });
    const Frustum frustum(pass.camera);
    std::vector<std::vector<Instance>> instances(model.meshes.size());
    for (const Placement& placement : model.placements) {
        if (frustum.touches(placement.position, radii[placement.mesh]) && isShown(placement, pass.scene))
            instances[placement.mesh].push_back({{placement.position, brightnessOf(placement)},
                                                 {std::cos(placement.turn), std::sin(placement.turn)}});
    }
    for (std::size_t mesh = 0; mesh < instances.size(); ++mesh) {
        if (!instances[mesh].empty())
            drawMesh(pass, model.meshes[mesh], instances[mesh]);
    }
}

void SceneRenderer::drawMesh(const Pass& pass, const SharedMesh& mesh, std::span<const Instance> instances,
                             const QMatrix4x4& transform)
{
    m_instances.bind();
    m_instances.allocate(instances.data(), static_cast<int>(instances.size_bytes()));
    glVertexAttribPointer(PlacementInput, 4, GL_FLOAT, GL_FALSE, sizeof(Instance), nullptr);
    glVertexAttribPointer(TurnInput, 2, GL_FLOAT, GL_FALSE, sizeof(Instance),
                          bufferOffset(offsetof(Instance, turn)));
    // Walls come last in a piece. Drawn first, they save shading the floor behind them.
    for (std::size_t primitive = mesh->primitives.size(); primitive-- > 0;) {
        useMaterial(pass, mesh->primitives[primitive].material, transform);
        m_buffers.draw(mesh, primitive, static_cast<int>(instances.size()));
    }
}

void SceneRenderer::useMaterial(const Pass& pass, const SharedMaterial& material, const QMatrix4x4& transform)
{
    const bool isTextured = !pass.isDepthOnly && m_buffers.bindTextureOf(material);
    const bool isWall = material == wallMaterial();
    QOpenGLShaderProgram& program =
        programWith(QByteArray(pass.isDepthOnly ? "#define DEPTH_ONLY\n" : "") +
                    (pass.shadows ? "#define SHADOWED\n" : "") + (isTextured ? "#define TEXTURED\n" : ""));
    program.bind();
    if (pass.isDepthOnly || material->isDoubleSided)
        glDisable(GL_CULL_FACE);
    else
        glEnable(GL_CULL_FACE);
    program.setUniformValue("actor", transform);
    program.setUniformValue("camera", pass.camera);
    program.setUniformValue("ceiling",
                            isWall ? static_cast<float>(pass.scene.highestFloor) + pass.scene.wallHeight
                                   : std::numeric_limits<float>::max());
    if (pass.isDepthOnly)
        return;

    program.setUniformValue("toSun", toSun());
    program.setUniformValue("eye", pass.scene.camera.eye());
    program.setUniformValue("colour", material->colour);
    program.setUniformValue(
        "emissive", material->textures.contains(TextureUse::Emissive) ? QVector3D() : material->emissive);
    program.setUniformValue("gloss", static_cast<float>(std::max(0.0, 0.8 - material->roughness)));
    program.setUniformValue("footShade", isWall ? 0.55F : 0.0F);
    program.setUniformValue("picture", 1);
    program.setUniformValue("leastAlpha", material->alphaMode == "OPAQUE" ? 0.0F : 0.5F);
    if (pass.shadows) {
        const QMatrix4x4 sunCamera = pass.shadows->sunCamera();
        const QVector4D marble = pass.scene.marble;
        const float radius = marble.w() / (2 * pass.shadows->radius);
        program.setUniformValue("sunCamera", sunCamera);
        program.setUniformValue("shadowBias", 0.005F + 3 * pass.shadows->radius / shadowMapSide);
        program.setUniformValue("marble",
                                QVector4D(sunCamera.map(marble.toVector3D()) / 2 + QVector3D(0.5, 0.5, 0.5),
                                          std::max(1e-20F, radius * radius)));
    }
}

QOpenGLShaderProgram& SceneRenderer::programWith(const QByteArray& defines)
{
    QOpenGLShaderProgram& program = m_programs[defines];
    if (!program.isLinked() &&
        !(program.addShaderFromSourceCode(QOpenGLShader::Vertex, shaderSource("model.vert", defines)) &&
          program.addShaderFromSourceCode(QOpenGLShader::Fragment, shaderSource("model.frag", defines)) &&
          program.link())) {
        const std::string log = program.log().simplified().toStdString();
        m_programs.erase(defines);
        throw Error(phrase("ModelView", "The graphics driver cannot draw the 3D view: %1").arg(log));
    }
    return program;
}

QOpenGLFramebufferObject& SceneRenderer::targetFor(QSize pixels, bool isAntialiased)
{
    auto& target = m_targets[isAntialiased ? 1 : 0];
    if (!target || target->size() != pixels) {
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
        format.setSamples(isAntialiased ? 4 : 0);
        glActiveTexture(GL_TEXTURE1); // Making one unbinds a texture, which must not be the shadow map.
        target = std::make_unique<QOpenGLFramebufferObject>(pixels, format);
    }
    if (!target->isValid())
        throw Error(outOfMemory());
    return *target;
}

} // namespace gridwright
