#pragma once

#include "editor/model_view/mesh_buffers.h"
#include "editor/model_view/model_scene.h"

#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace gridwright {

// Draws scenes into images with OpenGL 3.3 or OpenGL ES 3.0. One context must be current for all its life.
class SceneRenderer : private QOpenGLExtraFunctions {
public:
    SceneRenderer();

    // Throws if the driver refuses a shader or runs out of memory.
    QImage draw(const FrameRequest& request);

private:
    // All that the shadow map depends on. It is drawn again only when this changes.
    struct Shadows {
        QMatrix4x4 sunCamera() const;

        std::vector<SharedModel> models;
        std::array<int, 2> floors;
        float wallHeight;
        QVector3D centre;
        float radius;

        friend bool operator==(const Shadows&, const Shadows&) = default;
    };

    struct Instance {
        QVector4D placement;
        QVector2D turn;
    };

    struct Pass {
        const ModelScene& scene;
        QMatrix4x4 camera;
        bool isDepthOnly;
        const Shadows* shadows = nullptr; // Null for none.
    };

    static std::optional<Shadows> shadowsFor(const ModelScene& scene);
    void updateShadowMap(const ModelScene& scene, const Shadows& shadows);
    void drawModel(const Pass& pass, const Model& model);
    void drawMesh(const Pass& pass, const SharedMesh& mesh, std::span<const Instance> instances,
                  const QMatrix4x4& transform = {});
    void useMaterial(const Pass& pass, const SharedMaterial& material, const QMatrix4x4& transform);
    QOpenGLShaderProgram& programWith(const QByteArray& defines);
    QOpenGLFramebufferObject& targetFor(QSize pixels, bool isAntialiased);

    MeshBuffers m_buffers;
    QOpenGLVertexArrayObject m_vertexArray;
    QOpenGLBuffer m_instances;
    std::map<QByteArray, QOpenGLShaderProgram> m_programs;
    std::array<std::unique_ptr<QOpenGLFramebufferObject>, 2> m_targets; // Plain, and antialiased.
    QOpenGLTexture m_shadowMap{QOpenGLTexture::Target2D};
    GLuint m_shadowTarget = 0;
    std::optional<Shadows> m_shadows;
};

} // namespace gridwright
