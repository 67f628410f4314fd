#include "editor/document/loader.h"

#include "core/base/error.h"
#include "core/formats/decoding.h"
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
    if (!m_job.isRunning())
        startNext();
}

void Loader::cancel()
{
    m_waiting.clear();
    startNext();
}

void Loader::startNext()
{
    m_job.cancel();
    if (m_waiting.empty()) {
        emit idle();
        return;
    }
    const Request request = std::move(m_waiting.front());
    m_waiting.pop_front();
    const auto read = [read = request.read](const JobContext<Reading>& context) {
        try {
            return read([&](double share) {
                if (context.stop.stop_requested())
                    throw Cancelled();
                context.report({share});
            });
        } catch (const WrongEncoding&) {
            context.report({.share = 1, .blamesEncoding = true});
            throw;
        }
    };
    const auto onProgress = [this](Reading reading) {
        m_reading = reading;
        emit progressed(reading.share);
    };
    const auto onFinished = [this, request](Loaded loaded) {
        constexpr std::size_t mostWarnings = 3;
        std::unique_ptr<Document> document = documentFor(std::move(loaded.content));
        document->setInputs(std::move(loaded.inputs));
        request.receive(std::move(document), loaded.format);
        for (const Warning& warning : abridged(loaded.warnings, mostWarnings))
            emit problemFound(warning.text);
        if (std::ranges::any_of(loaded.warnings, &Warning::isAboutEncoding))
            request.onWrongEncoding();
        startNext();
    };
    const auto onFailed = [this, request](const Message& cause) {
        emit problemFound(cause);
        if (m_reading.blamesEncoding)
            request.onWrongEncoding();
        startNext();
    };
    m_reading = {};
    m_job.start(read, {onProgress, onFinished, onFailed});
    emit started(request.name);
}

} // namespace gridwright
