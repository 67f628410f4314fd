#include "editor/document/loader.h"

#include "core/formats/files.h"
#include "editor/document/maze_document.h"
#include "editor/document/sokoban_document.h"

namespace gridwright {

std::unique_ptr<Document> documentFor(Content content)
{
    if (auto* maze = std::get_if<Maze>(&content))
        return std::make_unique<MazeDocument>(std::move(*maze));
    return std::make_unique<SokobanDocument>(std::get<Collection>(std::move(content)));
}

void Loader::load(const QString& path)
{
    m_waiting += path;
    if (!m_job)
        startNext();
}

void Loader::cancel()
{
    m_waiting.clear();
    startNext();
}

void Loader::startNext()
{
    m_job.reset();
    if (m_waiting.isEmpty()) {
        emit idle();
        return;
    }
    const QString path = m_waiting.takeFirst();
    m_job = std::make_unique<Job>([path](const JobContext&) { return readFile(path); });
    connect(m_job.get(), &Job::finished, this, [this, path] {
        auto [content, format] = m_job->takeResult<Loaded>();
        auto document = documentFor(std::move(content));
        document->setFile(path, *format);
        m_receiver(std::move(document));
        startNext();
    });
    connect(m_job.get(), &Job::failed, this, [this](const Message& cause) {
        emit failed(cause);
        startNext();
    });
    emit started(path);
}

} // namespace gridwright
