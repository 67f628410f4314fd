#include "core/formats/sokoban/solution_file.h"

#include "core/base/text.h"
#include "core/formats/key_value.h"
#include "core/formats/sokoban/run_length.h"
#include "core/formats/sokoban/sok_notes.h"
#include "core/formats/sokoban/sok_reader.h"

#include <algorithm>
#include <map>
#include <set>

namespace gridwright {

namespace {

using namespace sok;

class Matcher {
public:
    explicit Matcher(Collection& collection) : m_levels(collection.levels) {}

    // Solutions come in the order of the levels, perhaps with gaps. Far from there, the search would take too
    // long.
    bool place(const std::string& moves)
    {
        constexpr std::size_t mostTried = 200;
        for (std::size_t tried = 0; tried < std::min(m_levels.size(), mostTried); ++tried) {
            const std::size_t index = (m_next + tried) % m_levels.size();
            if (m_replayers.try_emplace(index, m_levels[index].board).first->second.solution(moves)) {
                add(index, {"Solution", moves});
                m_next = index + 1;
                return true;
            }
        }
        return false;
    }

    void add(std::size_t index, MoveRecord record)
    {
        std::vector<MoveRecord>& records = m_levels[index].records;
        const auto [known, isNew] = m_known.try_emplace(index);
        for (const MoveRecord& stored : isNew ? std::span(records) : std::span<MoveRecord>())
            known->second.insert(lowerCased(stored.moves));
        if (known->second.insert(lowerCased(record.moves)).second)
            records.push_back(std::move(record));
    }

private:
    std::vector<Level>& m_levels;
    std::size_t m_next = 0;
    std::map<std::size_t, Replayer> m_replayers;
    std::map<std::size_t, std::set<std::string>> m_known;
};

Message solvesNothing()
{
    return phrase("Files", "These moves solve none of the levels, and were left out.");
}

void addFromCollection(Matcher& matcher, Source& source)
{
    for (const Level& level : readCollection(source).levels) {
        for (const MoveRecord& record : level.records) {
            if (!matcher.place(record.moves))
                source.warn(0, phrase("Files", "%1: %2").arg(level.title).arg(solvesNothing()));
        }
    }
}

} // namespace

void addSolutions(Collection& collection, Source& source)
{
    Matcher matcher(collection);
    if (holdsSokoban(source)) {
        addFromCollection(matcher, source);
        return;
    }
    std::vector<Line> lines = linesOf(source);
    const auto isMoves = [](const Line& line) { return line.kind == LineKind::Moves; };
    for (Line& line : lines) {
        const std::string_view afterLabel = keyValueOf(line.text).value; // As in "Level 1: rrU".
        if (line.kind == LineKind::Text && holdsAny(afterLabel, "lurdLURD") &&
            holdsOnly(afterLabel, "lurdLURD0123456789()"))
            line = {.kind = LineKind::Moves, .text = afterLabel, .number = line.number};
    }
    if (std::ranges::none_of(lines, isMoves))
        source.warn(0,
                    phrase("Files", "No moves were found. They are written with the letters l, u, r and d."));
    RunLengthExpander expander;
    const auto place = [&](std::span<const Line> block) {
        return matcher.place(movesOf(block, expander).value_or(""));
    };
    for (auto begin = std::ranges::find_if(lines, isMoves); begin != lines.end();) {
        const std::span block(begin, std::find_if_not(begin, lines.end(), isMoves));
        begin = std::find_if(begin + std::ssize(block), lines.end(), isMoves);
        if (place(block))
            continue;

        // Perhaps each line is a solution of its own.
        const auto placed = std::ranges::count_if(block, [&](const Line& line) { return place({&line, 1}); });
        if (const auto moves = movesOf(block, expander);
            moves && placed == 0 && collection.levels.size() == 1)
            matcher.add(0, {"Saved game", *moves});
        else if (placed < std::ssize(block))
            source.warn(block.front().number, solvesNothing());
    }
}

} // namespace gridwright
