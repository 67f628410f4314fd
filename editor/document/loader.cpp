#include "editor/document/loader.h"

#include "core/base/error.h"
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
    const auto read = [read = request.read](const JobContext<double>& context) -> Outcome {
        try {
            return read([&](double share) {
                if (context.stop.stop_requested())
                    throw Cancelled();
                context.report(share);
            });
        } catch (const WrongEncoding& error) {
            return error;
        } catch (const Ambiguous& error) {
            return error;
        }
    };
    const auto onFinished = [this, request](Outcome outcome) {
        deliver(request, outcome);
        startNext();
    };
    const auto onFailed = [this](const Message& cause) {
        emit problemFound(cause);
        startNext();
    };
    m_job.start(read, {[this](double share) { emit progressed(share); }, onFinished, onFailed});
    emit started(request.name);
}

void Loader::deliver(const Request& request, Outcome& outcome)
{
    if (const auto* error = std::get_if<WrongEncoding>(&outcome)) {
        emit problemFound(error->message());
        request.onWrongEncoding();
        return;
    }
    if (const auto* error = std::get_if<Ambiguous>(&outcome)) {
        if (request.onAmbiguous)
            request.onAmbiguous(*error);
        else
            emit problemFound(error->message());
        return;
    }
    constexpr std::size_t mostWarnings = 3;
    auto& loaded = std::get<Loaded>(outcome);
    std::unique_ptr<Document> document = documentFor(std::move(loaded.content));
    document->setInputs(loaded.inputs);
    request.receive(std::move(document), loaded);
    for (const Warning& warning : abridged(loaded.warnings, mostWarnings))
        emit problemFound(warning.text);
    if (std::ranges::any_of(loaded.warnings, &Warning::isAboutEncoding))
        request.onWrongEncoding();
}

} // namespace gridwright
