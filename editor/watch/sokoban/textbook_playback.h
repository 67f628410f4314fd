#pragma once

#include "core/jobs/job.h"
#include "core/jobs/list_playback.h"
#include "core/textbook/textbook_search.h"

namespace gridwright {

// The steps of a textbook search, which runs on a worker for as long as this lives.
class TextbookPlayback : public ListPlayback<textbook::SearchStep> {
public:
    TextbookPlayback(const Board& board, textbook::Method method)
    {
        using Steps = std::vector<textbook::SearchStep>;
        const auto work = [board, method](const JobContext<Steps>& context) {
            const auto onStep = [&](textbook::SearchStep step) {
                context.amend([&](Steps& steps) { steps.push_back(std::move(step)); });
            };
            textbook::search(board, {.method = method, .stop = context.stop, .onStep = onStep});
            return Nothing();
        };
        const auto onFailed = [this](const Message& cause) {
            m_failure = cause;
            finish();
        };
        m_job.start(work, {.onProgress = [this](Steps steps) { append(std::move(steps)); },
                           .onFinished = [this](Nothing) { finish(); },
                           .onFailed = onFailed});
    }

    // Empty unless the search has broken off.
    const Message& failure() const { return m_failure; }

private:
    Message m_failure;
    Job<Nothing, std::vector<textbook::SearchStep>> m_job;
};

} // namespace gridwright
