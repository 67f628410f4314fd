#include "editor/document/loader.h"

#include "core/base/error.h"
#include "core/jobs/latest.h"
#include "editor/document/maze_document.h"
#include "editor/document/sokoban_document.h"

namespace gridwright {

std::unique_ptr<Document> documentFor(Content content)
{
    if (auto* maze = std::get_if<Maze>(&content))
        return std::make_unique<MazeDocument>(std::move(*maze));
    return std::make_unique<SokobanDocument>(std::get<Collection>(std::move(content)));
}

void Loader::load(Request request)
{
    m_waiting.push_back(std::move(request));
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
    if (m_waiting.empty()) {
        emit idle();
        return;
    }
    const Request request = std::move(m_waiting.front());
    m_waiting.pop_front();
    const auto share = std::make_shared<Latest<double>>();
    m_job = std::make_unique<Job>([read = request.read, share](const JobContext& context) {
        return read([&](double done) {
            if (context.stop.stop_requested())
                throw Cancelled();
            share->set(done);
            context.announce();
        });
    });
    connect(m_job.get(), &Job::announced, this, [this, share] { emit progressed(share->get()); });
    connect(m_job.get(), &Job::finished, this, [this, receive = request.receive] {
        constexpr std::size_t mostWarnings = 3;
        auto [content, format, warnings] = m_job->takeResult<Loaded>();
        receive(documentFor(std::move(content)), format);
        for (const Message& warning : abridged(warnings, mostWarnings))
            emit problemFound(warning);
        startNext();
    });
    connect(m_job.get(), &Job::failed, this, [this](const Message& cause) {
        emit problemFound(cause);
        startNext();
    });
    emit started(request.name);
}

} // namespace gridwright
