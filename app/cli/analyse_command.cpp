#include "app/cli/command.h"
#include "app/cli/file_options.h"
#include "app/cli/output.h"
#include "app/cli/reports.h"
#include "core/base/error.h"
#include "core/designer/explanation.h"
#include "core/designer/quick_check.h"
#include "core/designer/what_if.h"
#include "core/graph/difficulty.h"
#include "core/i18n/translation.h"

#include <QJsonArray>

namespace gridwright::cli {
namespace analyse_command {
namespace {

void addFields(QJsonObject& json, const std::optional<Rating>& rating)
{
    json["twists"] = rating ? QJsonValue(rating->twists()) : QJsonValue();
    json["box_lines"] = rating ? QJsonValue(rating->boxLines) : QJsonValue();
    json["box_changes"] = rating ? QJsonValue(rating->boxChanges) : QJsonValue();
    json["least_twists"] = rating ? QJsonValue(rating->leastTwists) : QJsonValue();
    json["exact"] = rating && rating->isExact();
}

// The harder ones first, so that a script can take the best suggestion from the top. Other pairs are too many
// to list.
std::vector<EditOutcome> editsOf(const Board& level, const std::optional<Rating>& rating, Seconds time)
{
    const std::vector<EditOutcome> all = tryEdits(level, {.time = time});
    const Rating original = rating.value_or(Rating());
    std::vector<EditOutcome> ordered = harderAmong(all, original);
    std::ranges::copy_if(all, std::back_inserter(ordered), [&](const EditOutcome& outcome) {
        return !outcome.second && outcome.effectOn(original) != EditOutcome::Effect::Harder;
    });
    return ordered;
}

QJsonObject jsonOf(const EditOutcome& outcome, const Board& level)
{
    const Board edited = outcome.appliedTo(level).board;
    QJsonArray rows;
    for (int y = 0; y < edited.size().height; ++y)
        rows.append(QString::fromStdString(rowText(edited, y)));
    QJsonObject json{{"change", translated(outcome.description())},
                     {"board", rows},
                     {"steps", outcome.second ? 2 : 1},
                     {"verdict", QString::fromUtf8(idOf(outcome.verdict))}};
    addFields(json, outcome.rating);
    return json;
}

Report reportOn(const Level& level, const CheckResult& check, const std::optional<Rating>& rating,
                const Effort& effort)
{
    Finding reason = check.reason;
    if (check.verdict == Verdict::Unsolvable) {
        const LostBoxes lost = lostBoxesOf(level.board, effort);
        reason = {lost.description(boxesOn(level.board).size()), lost.boxes};
    }
    Report report = describe(check.verdict, reason);
    addFields(report.json, rating);
    report.json["title"] = QString::fromStdString(level.title);
    report.json["difficulty"] = report.json.value("twists");
    report.json["band"] = rating ? QJsonValue(QString::fromUtf8(rating->band().id)) : QJsonValue();
    if (rating)
        report.text = phrase("Cli", "%1: %2.").arg(rating->summary()).arg(rating->partsText());
    return report;
}

Verdict analyse(const Level& level, std::size_t index, const Arguments& arguments)
{
    const Seconds time(arguments.number("time-limit", 0.001, 1e7).value_or(10));
    const Effort effort{static_cast<std::int64_t>(time.count() * static_cast<double>(Effort().work) / 2)};
    QuickRequest request{.time = time, .timeToShorten = Seconds(0)};
    for (const MoveRecord& record : level.records)
        request.worthTrying.push_back(record.moves);
    const CheckResult check = quickCheck(level.board, request);
    const auto rating = check.verdict == Verdict::Solved
                            ? std::optional(rate(level.board, check.solution, effort))
                            : std::nullopt;

    Report report = reportOn(level, check, rating, {effort.work / 10});
    report.json["level"] = static_cast<qint64>(index + 1);
    report.text = aboutLevel(level, index, report.text);
    const bool triesEdits = arguments.has("edits") && check.verdict != Verdict::Invalid;
    const std::vector<EditOutcome> outcomes =
        triesEdits ? editsOf(level.board, rating, time) : std::vector<EditOutcome>();
    if (arguments.has("json")) {
        QJsonArray edits;
        for (const EditOutcome& outcome : outcomes)
            edits.append(jsonOf(outcome, level.board));
        if (arguments.has("edits"))
            report.json["edits"] = edits;
        report.print(true);
        return check.verdict;
    }
    report.print(false);
    for (const EditOutcome& outcome : outcomes)
        printLine("  " + translated(phrase("Rating", "%1: %2")
                                        .arg(outcome.description())
                                        .arg(outcome.rating ? outcome.rating->twistsText()
                                                            : nameOf(outcome.verdict))));
    return check.verdict;
}

Verdict analyse(const Maze& maze, const Arguments& arguments)
{
    arguments.forbid({"edits"}, phrase("Cli", "%1 applies to Sokoban levels, but this file holds a maze."));
    const auto found = difficultyOf(maze);
    const Finding problem = merged(problemsOf(maze));
    const Verdict failure = problem.text.isEmpty() ? Verdict::Unsolvable : Verdict::Invalid;
    const Verdict verdict = found ? Verdict::Solved : failure;
    Report report = describe(verdict, verdict == Verdict::Unsolvable
                                          ? Finding{phrase("Cli", "No goal can be reached from the start.")}
                                          : problem);
    report.json["level"] = 1;
    report.json["title"] = QString::fromStdString(maze.title);
    report.json["difficulty"] = found ? found->cells : QJsonValue();
    report.json["band"] = found ? QString::fromUtf8(mazeBandOf(found->cells).id) : QJsonValue();
    report.json["moves"] = found ? found->moves : QJsonValue();
    if (found)
        report.text = plural("Cli", "%1. The shortest route has %Ln move(s).")
                          .arg(difficultyText(found->cells))
                          .counting(found->moves);
    report.print(arguments.has("json"));
    return verdict;
}

ExitStatus run(const Arguments& arguments)
{
    const Loaded loaded = readInput(arguments);
    const auto* collection = std::get_if<Collection>(&loaded.content);
    ExitStatus status = ExitStatus::Success;
    for (const std::size_t index : chosenLevels(arguments, loaded.content)) {
        const Verdict verdict = collection ? analyse(collection->levels[index], index, arguments)
                                           : analyse(std::get<Maze>(loaded.content), arguments);
        if (verdict != Verdict::Solved)
            status = ExitStatus::NotAllSolved;
    }
    return status;
}

} // namespace
} // namespace analyse_command

Command analyseCommand()
{
    return {
        "analyse",
        {"FILE"},
        phrase("Cli", "Say how hard a maze or each Sokoban level is, or why it cannot be solved."),
        withReadingOptions(
            {levelsOption(),
             {{"edits"}, {}, phrase("Cli", "Also judge every small edit of the level, the hardest first.")},
             {{"time-limit"},
              "SECONDS",
              phrase("Cli", "The time for each stage of the work on a level. Default: 10.")},
             jsonOption()}),
        analyse_command::run,
        {"levels.sok --levels 3 --edits"}};
}

} // namespace gridwright::cli
