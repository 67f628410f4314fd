#include "app/cli/level_batch.h"

#include "app/cli/interruption.h"
#include "app/cli/reports.h"

namespace gridwright::cli {

namespace {

std::string keyOf(const Board& board)
{
    std::string rows;
    for (int y = 0; y < board.size().height; ++y)
        rows += rowText(board, y) + '|';
    return rows;
}

Report reportOn(const Level& level, std::size_t index, const CheckResult& result)
{
    Report report = describe(result.verdict, result.reason);
    report.json["level"] = static_cast<qint64>(index + 1);
    report.json["title"] = QString::fromStdString(level.title);
    report.json["seconds"] = result.elapsed.count();
    report.json["nodes"] = qint64{result.nodes};
    report.json["strategy"] =
        result.strategy ? QJsonValue(QString::fromUtf8(result.strategy->id)) : QJsonValue();
    if (result.verdict == Verdict::Solved) {
        const std::string lurd = lurdOf(result.solution.moves);
        report.json["solution"] = QString::fromStdString(lurd);
        report.json["moves"] = qint64{std::ssize(lurd)};
        report.json["pushes"] = static_cast<qint64>(result.solution.pushes);
        report.json["optimal"] = QJsonValue();
        if (result.proved != Objective::AnySolution)
            report.json["optimal"] = result.proved == Objective::FewestPushes ? "pushes" : "moves";
        report.text = phrase("Cli", "Solved: %1. %2").arg(countsOf(result.solution, result.proved)).arg(lurd);
    }
    report.text = aboutLevel(level, index, report.text);
    return report;
}

} // namespace

LevelBatch::LevelBatch(const Arguments& arguments, std::size_t count, const Collection& collection,
                       std::span<const InputFile> inputs)
    : m_destination(Destination::fromOption(arguments, Kind::Sokoban, inputs)),
      m_readOptions(inputs.empty() ? ReadOptions() : readOptionsFrom(arguments)),
      m_asJson(arguments.has("json")),
      m_count(static_cast<std::int64_t>(count))
{
    if (m_destination)
        m_destination->checkLossesWithSolutions(collection);
    catchInterrupts();
}

bool LevelBatch::isInterrupted() const
{
    return wasInterrupted() || m_stop.stop_requested();
}

void LevelBatch::showProgress(double share, std::int64_t positions)
{
    if (wasInterrupted())
        m_stop.request_stop();
    m_bar.show((static_cast<double>(m_done) + share) / static_cast<double>(m_count),
               phrase("Cli", "%1 of %2: %3")
                   .arg(m_done + 1)
                   .arg(m_count)
                   .arg(plural("Cli", "%Ln position(s)").counting(positions)));
}

void LevelBatch::record(Level& level, std::size_t index, const CheckResult& result, const QJsonObject& more)
{
    m_bar.clear();
    if (!isQuiet()) {
        Report report = reportOn(level, index, result);
        for (const QString& field : more.keys())
            report.json[field] = more[field];
        report.print(m_asJson);
    }
    ++m_done;
    if (wasInterrupted())
        m_stop.request_stop();
    if (result.verdict == Verdict::Solved) {
        storeSolution(level, result.solution);
        m_found.emplace(keyOf(level.board), result.solution);
        ++m_solved;
    }
}

ExitStatus LevelBatch::finish(Collection collection)
{
    m_bar.clear();
    if (m_destination && !collection.levels.empty())
        write(std::move(collection));
    if (!isQuiet() && !m_asJson && m_count > 1) {
        const Message tally = isInterrupted() ? phrase("Cli", "Interrupted. Solved %1 of the %2 tried.")
                                              : phrase("Cli", "Solved %1 of %2.");
        printLine(tally.arg(m_solved).arg(m_done));
    }
    return m_solved == m_count ? ExitStatus::Success : ExitStatus::NotAllSolved;
}

// If the input was edited during the work, the solutions go to its levels as they are now.
void LevelBatch::write(Collection collection)
{
    if (std::optional<Collection> edited = m_destination->takeChangedInput(m_readOptions)) {
        collection = std::move(*edited);
        for (Level& level : collection.levels) {
            for (auto [found, end] = m_found.equal_range(keyOf(level.board)); found != end; ++found)
                storeSolution(level, found->second);
        }
        printProblem(
            phrase("Cli", "Note: %1")
                .arg(phrase("Cli",
                            "The file has changed meanwhile. The solutions are added to it as it is now.")));
    }
    m_destination->write(std::move(collection));
}

} // namespace gridwright::cli
