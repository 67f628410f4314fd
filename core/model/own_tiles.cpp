#include "core/model/own_tiles.h"

#include "core/base/error.h"
#include "core/model/glb_reader.h"
#include "core/tiles/game_tiles.h"

#include <QDateTime>
#include <QDir>

#include <mutex>
#include <set>

namespace gridwright {
namespace {

// The files by their names in lower case, without the extension.
std::map<std::string, QString> tileFilesIn(const QString& folder)
{
    std::map<std::string, QString> files;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.glb"}, QDir::Files))
        files.emplace(file.completeBaseName().toLower().toStdString(), file.filePath());
    if (std::ranges::none_of(tileKinds(),
                             [&](const TileKindInfo& kind) { return files.contains(std::string(kind.id)); }))
        throw Error(phrase("Model", "The folder %1 has no tiles. Name them end.glb, straight.glb, bend.glb, "
                                    "tee.glb, cross.glb, closed.glb and stairs.glb.")
                        .arg(QDir::toNativeSeparators(folder).toStdString()));
    return files;
}

Mesh readTile(const std::string& name, const QString& path)
{
    try {
        Mesh mesh = readGlb(path);
        mesh.name = name;
        return mesh;
    } catch (Error& error) {
        error.setMessage(
            phrase("Model", "%1: %2").arg(QDir::toNativeSeparators(path).toStdString()).arg(error.message()));
        throw;
    }
}

// The view builds its model anew at each edit, while it still holds the last one's meshes.
SharedMesh sharedTile(const std::string& name, const QString& path)
{
    static std::mutex mutex;
    static std::map<std::tuple<QString, QDateTime, qint64>, std::weak_ptr<const Mesh>> inUse;
    const QFileInfo file(path);
    const std::scoped_lock lock(mutex);
    std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<const Mesh>& known = inUse[{file.absoluteFilePath(), file.lastModified(), file.size()}];
    SharedMesh mesh = known.lock();
    if (!mesh)
        known = mesh = std::make_shared<const Mesh>(readTile(name, path));
    return mesh;
}

class TileSwap {
public:
    TileSwap(const Model& ours, const QString& folder) : m_ours(ours), m_files(tileFilesIn(folder)) {}

    void place(Placement placement)
    {
        const SharedMesh& ours = m_ours.meshes[placement.mesh];
        const std::string type(typeOf(*ours));
        if (const std::string& name = m_files.contains(ours->name) ? ours->name : type;
            m_files.contains(name)) {
            const auto [mesh, isNew] = m_theirMeshes.try_emplace(name, m_model.meshes.size());
            if (isNew)
                m_model.meshes.push_back(sharedTile(name, m_files.at(name)));
            placement.mesh = mesh->second;
        } else if (type == "solid" || (type == "hatch" && m_files.contains("stairs"))) {
            return; // These would not suit the user's walls and stairs.
        } else {
            const auto [mesh, isNew] = m_ourMeshes.try_emplace(placement.mesh, m_model.meshes.size());
            if (isNew)
                m_model.meshes.push_back(placement.isPlate() ? raised(*ours) : ours);
            placement.mesh = mesh->second;
            m_missing.insert(type == "hatch" ? "stairs" : type);
        }
        m_model.placements.push_back(placement);
    }

    ModelWithTiles take()
    {
        std::string names;
        for (const std::string& type : m_missing)
            names.append(names.empty() ? "" : ", ").append(type).append(".glb");
        return {std::move(m_model),
                names.empty()
                    ? Message()
                    : phrase("Model", "Built-in pieces stand in for these missing tiles: %1.").arg(names)};
    }

private:
    // The user's floor has no opening for a plate, which must therefore lie on top of it.
    static SharedMesh raised(Mesh plate)
    {
        for (Primitive& primitive : plate.primitives) {
            for (Vertex& vertex : primitive.vertices)
                vertex.position += {0, 0.01F, 0};
        }
        return std::make_shared<const Mesh>(std::move(plate));
    }

    const Model& m_ours;
    std::map<std::string, QString> m_files;
    Model m_model;
    std::map<std::string, std::uint32_t> m_theirMeshes;
    std::map<std::uint32_t, std::uint32_t> m_ourMeshes;
    std::set<std::string> m_missing;
};

} // namespace

ModelWithTiles withOwnTiles(Model model, const Maze& maze, const QString& folder)
{
    if (folder.isEmpty())
        return {std::move(model)};
    if (!objectionToGameTiles(maze).isEmpty())
        return {std::move(model),
                phrase("Model", "Your own tiles fit only a square grid, so these are built in.")};
    TileSwap swap(model, folder);
    for (const Placement& placement : model.placements)
        swap.place(placement);
    return swap.take();
}

} // namespace gridwright
