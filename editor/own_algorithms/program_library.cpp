#include "editor/own_algorithms/program_library.h"

#include "editor/widgets/settings.h"

#include <QCoreApplication>
#include <QPointer>

#include <deque>

namespace gridwright {
namespace {

// None is ever freed, since a run may outlast its place in the list.
std::deque<OwnAlgorithm>& everyOwnAlgorithm()
{
    static std::deque<OwnAlgorithm> all;
    return all;
}

const OwnAlgorithm* algorithmFor(const Program& program)
{
    std::deque<OwnAlgorithm>& all = everyOwnAlgorithm();
    if (const auto known = std::ranges::find(all, program, &OwnAlgorithm::program); known != all.end())
        return &*known;
    const bool generates = program.kind == ProgramKind::Generator;
    all.push_back({program, generates ? Pathfinder() : pathfinderFor(program),
                   generates ? generatorFor(program) : Generator()});
    return &all.back();
}

} // namespace

const AlgorithmInfo& OwnAlgorithm::info() const
{
    if (program.kind == ProgramKind::Generator)
        return generator;
    return pathfinder;
}

ProgramLibrary& ProgramLibrary::instance()
{
    static QPointer<ProgramLibrary> library;
    if (!library)
        library = new ProgramLibrary;
    return *library;
}

ProgramLibrary::ProgramLibrary() : QObject(QCoreApplication::instance())
{
    // An editor saves in several writes, or by moving a new file into place.
    m_settling.setSingleShot(true);
    m_settling.setInterval(30);
    connect(&m_settling, &QTimer::timeout, this, &ProgramLibrary::lookForSaves);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_settling.start(); });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settling.isActive()) // Or a busy folder could put it off for ever.
            m_settling.start();
    });
}

void ProgramLibrary::load()
{
    m_kept.clear();
    m_guest = nullptr;
    for (const QVariant& stored : settings::programs.value()) {
        const QVariantList fields = stored.toList();
        const int kind = fields.value(0).toInt();
        const Program program{static_cast<ProgramKind>(kind), fields.value(1).toString(),
                              fields.value(2).toString(), fields.value(3).toString()};
        if (kind >= 0 && kind <= static_cast<int>(ProgramKind::Mouse) && !program.name().isEmpty())
            m_kept.push_back(algorithmFor(program));
    }
    announce();
}

const OwnAlgorithm& ProgramLibrary::add(const Program& program)
{
    const OwnAlgorithm* algorithm = algorithmFor(program);
    if (std::ranges::count(m_kept, algorithm) == 0) {
        m_kept.push_back(algorithm);
        if (m_guest == algorithm)
            m_guest = nullptr;
        store();
    }
    return *algorithm;
}

const OwnAlgorithm& ProgramLibrary::addGuest(const Program& program)
{
    const OwnAlgorithm* algorithm = algorithmFor(program);
    if (std::ranges::count(m_kept, algorithm) == 0 && std::exchange(m_guest, algorithm) != algorithm)
        announce();
    return *algorithm;
}

void ProgramLibrary::remove(const OwnAlgorithm& algorithm)
{
    std::erase(m_kept, &algorithm);
    if (m_guest == &algorithm)
        m_guest = nullptr;
    store();
}

std::vector<const OwnAlgorithm*> ProgramLibrary::listed() const
{
    std::vector all = m_kept;
    if (m_guest)
        all.push_back(m_guest);
    return all;
}

const OwnAlgorithm* ProgramLibrary::ownerOf(const AlgorithmInfo& info)
{
    const std::deque<OwnAlgorithm>& all = everyOwnAlgorithm();
    const auto found = std::ranges::find(all, &info, [](const OwnAlgorithm& each) { return &each.info(); });
    return found == all.end() ? nullptr : &*found;
}

void ProgramLibrary::store()
{
    QVariantList all;
    for (const OwnAlgorithm* algorithm : m_kept) {
        const Program& program = algorithm->program;
        all.push_back(
            QVariantList{static_cast<int>(program.kind), program.file, program.command, program.folder});
    }
    settings::programs.set(all);
    announce();
}

void ProgramLibrary::announce()
{
    std::map<QString, FileStamp> stamps;
    for (const OwnAlgorithm* algorithm : listed()) {
        if (const QString& path = algorithm->program.file; !path.isEmpty())
            stamps[path] = m_stamps.contains(path) ? m_stamps[path] : FileStamp::of(path);
    }
    m_stamps = std::move(stamps);
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    watchFiles();
    emit changed();
}

// A file that was replaced has to be watched anew, and its folder tells when it is back.
void ProgramLibrary::watchFiles()
{
    for (const QString& path : m_stamps | std::views::keys) {
        for (const QString& each : {path, QFileInfo(path).absolutePath()}) {
            if (QFileInfo::exists(each))
                m_watcher.addPath(each);
        }
    }
}

void ProgramLibrary::lookForSaves()
{
    watchFiles();
    QStringList saved;
    for (auto& [path, stamp] : m_stamps) {
        if (stamp.isOutdatedBy(path)) {
            stamp = FileStamp::of(path);
            saved += path;
        }
    }
    for (const QString& path : saved)
        emit fileSaved(path);
}

} // namespace gridwright
