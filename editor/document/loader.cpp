#include "editor/document/loader.h"

#include "core/base/error.h"
#include "core/formats/decoding.h"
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
    const auto mayBeEncoding = std::make_shared<std::atomic<bool>>();
    m_job = std::make_unique<Job>([read = request.read, share, mayBeEncoding](const JobContext& context) {
        try {
            return read([&](double done) {
                if (context.stop.stop_requested())
                    throw Cancelled();
                share->set(done);
                context.announce();
            });
        } catch (const WrongEncoding&) {
            *mayBeEncoding = true;
            throw;
        }
    });
    connect(m_job.get(), &Job::announced, this, [this, share] { emit progressed(share->get()); });
    connect(m_job.get(), &Job::finished, this, [this, request] {
        constexpr std::size_t mostWarnings = 3;
        auto loaded = m_job->takeResult<Loaded>();
        std::unique_ptr<Document> document = documentFor(std::move(loaded.content));
        document->setInputs(std::move(loaded.inputs));
        request.receive(std::move(document), loaded.format);
        for (const Warning& warning : abridged(loaded.warnings, mostWarnings))
            emit problemFound(warning.text);
        if (std::ranges::any_of(loaded.warnings, &Warning::isAboutEncoding))
            request.onWrongEncoding();
        startNext();
    });
    connect(m_job.get(), &Job::failed, this, [this, request, mayBeEncoding](const Message& cause) {
        emit problemFound(cause);
        if (*mayBeEncoding)
            request.onWrongEncoding();
        startNext();
    });
    emit started(request.name);
}

} // namespace gridwright
