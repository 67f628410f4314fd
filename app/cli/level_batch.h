#pragma once

#include "app/cli/command.h"
#include "app/cli/destination.h"
#include "app/cli/file_options.h"
#include "app/cli/output.h"
#include "core/checker/checker.h"

#include <map>

namespace gridwright::cli {

// Works through levels one at a time: shows progress, prints each result, keeps the solutions, and ends early
// with what it has on Ctrl-C, SIGTERM or SIGHUP.
class LevelBatch {
public:
    LevelBatch(const Arguments& arguments, std::size_t count, const Collection& collection = {},
               std::span<const InputFile> inputs = {});

    bool hasDestination() const { return m_destination.has_value(); }
    bool isInterrupted() const;

    // For the work on a level, which must call showProgress() often. `share` is of that level.
    std::stop_token stopToken() const { return m_stop.get_token(); }
    void showProgress(double share, std::int64_t positions);

    // `more` is added to the JSON.
    void record(Level& level, std::size_t index, const CheckResult& result, const QJsonObject& more = {});
    ExitStatus finish(Collection collection);

private:
    bool isQuiet() const { return m_destination && m_destination->isStandardOutput(); }
    void write(Collection collection);

    std::optional<Destination> m_destination;
    ReadOptions m_readOptions;
    std::multimap<std::string, Solution> m_found; // By board, since levels may move in a file that is edited.
    bool m_asJson;
    std::int64_t m_count;
    std::int64_t m_done = 0;
    std::int64_t m_solved = 0;
    std::stop_source m_stop;
    ProgressBar m_bar;
};

} // namespace gridwright::cli
