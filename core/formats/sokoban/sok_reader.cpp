#include "core/formats/sokoban/sok_reader.h"

#include "core/base/error.h"
#include "core/formats/key_value.h"
#include "core/formats/sokoban/board_rows.h"
#include "core/formats/sokoban/foreign_boards.h"
#include "core/formats/sokoban/run_length.h"
#include "core/formats/sokoban/sok_context.h"
#include "core/formats/sokoban/sok_headings.h"
#include "core/formats/sokoban/sok_notes.h"

namespace gridwright::sok {
namespace {

using Block = std::span<const Line>;

// A banner may have words in a frame of walls.
bool holdsPieces(const Line& row)
{
    if (!row.isDamaged)
        return holdsAny(row.squares, "@+$*.pPbB");
    const std::string_view walled = std::string_view(row.squares).substr(0, row.squares.rfind('#'));
    return holdsAny(walled, "@+$*pP") && !holdsWord(walled);
}

// Past the limit it stops, and leaves the refusal to the board reader.
std::vector<DrawnRow> rowsOf(Block block)
{
    std::vector<DrawnRow> rows;
    for (const Line& line : block) {
        for (const auto part : std::views::split(line.squares, line.isDamaged ? '\n' : '|')) {
            rows.push_back({{part.begin(), part.end()}, line.number});
            if (rows.size() > maxBoardSide)
                return rows;
        }
    }
    return rows;
}

// Version 0.1.0 wrote these, and other programs take them for titles. Such a file is best written anew.
bool misleadsOtherPrograms(const Line& line)
{
    return (line.kind == LineKind::DraftMark && draftOf(line.text)->isMarkedAbove) ||
           (line.kind == LineKind::Literal && line.text.empty()) ||
           (line.kind == LineKind::Text && line.text == "Title:");
}

class Reader {
public:
    explicit Reader(Source& source) : m_source(source), m_boards(source) {}

    Collection read()
    {
        std::vector<Line> lines = linesOf(m_source);
        settleInContext(lines, m_source);
        m_headingStyle = headingStyleOf(lines);
        m_keepsWording = std::ranges::none_of(lines, misleadsOtherPrograms);
        for (auto line = lines.begin(); line != lines.end();) {
            m_source.reach(lines.size() + (line - lines.begin()), 2 * lines.size());
            const auto end = std::find_if_not(line + 1, lines.end(),
                                              [&](const Line& next) { return continues(*line, next); });
            const Block block(line, end);
            const bool isDraft = line != lines.begin() && (line - 1)->kind == LineKind::DraftMark;
            if (!takeBlock(block, isDraft ? draftOf((line - 1)->text) : std::nullopt)) {
                for (const Line& text : block)
                    m_gap.push_back(&text);
            }
            line = end;
        }
        closeGap();
        closeWording(std::ssize(m_source.lines()) + (m_source.lines().back().empty() ? 0 : 1));
        dropLeftOutLevel();
        if (const auto foreign = firstForeignBoard(m_source.lines()))
            m_source.warn(foreign->line, foreign->remark);
        m_boards.requireOneUnderstood();
        if (m_collection.levels.empty())
            throw Error(phrase(
                "Files", "No Sokoban level was found. A board needs three rows, with walls round them."));
        if (m_collection.levels.size() == 1 && !m_isTitled)
            m_collection.levels.front().title = m_collection.title;
        return std::move(m_collection);
    }

private:
    static bool isInline(const Line& moves) { return holdsAny(moves.text, ":"); }

    static bool continues(const Line& first, const Line& next)
    {
        return next.kind == first.kind &&
               (next.kind == LineKind::Row || (next.kind == LineKind::Moves && !isInline(next)));
    }

    // False leaves the block to be a note.
    bool takeBlock(Block block, const std::optional<Draft>& draft)
    {
        switch (block.front().kind) {
        case LineKind::Row:
            return takeBoard(block, draft);
        case LineKind::Moves:
            return !m_collection.levels.empty() && takeMoves(block);
        case LineKind::Remark:
            if (isUntitledMark(block.front().text) && !m_collection.levels.empty())
                dropStandInTitle();
            else
                m_collection.remarks.emplace_back(block.front().text);
            return true;
        default:
            return block.front().kind == LineKind::DraftMark;
        }
    }

    bool takeBoard(Block block, const std::optional<Draft>& draft)
    {
        const std::vector<DrawnRow> rows = rowsOf(block);
        if (!draft && !isBoard(block, rows))
            return false;
        if (const auto wrapped = std::ranges::find_if(block, &Line::hadMarkup); wrapped != block.end())
            m_source.noteLoss(wrapped->number, phrase("Files", "The text round this row is not kept."));

        Gap heading = m_headingStyle == HeadingStyle::KeysAbove
                          ? takeHeading(m_gap, m_collection.levels.empty())
                          : Gap();
        std::string title = heading.empty() && m_headingStyle != HeadingStyle::NamesBelow
                                ? takeTitle(m_gap)
                                : takeLeadingTitle(heading);
        const std::int64_t firstLine =
            std::max<std::int64_t>(m_afterBlock, m_gap.empty() ? 0 : m_gap.back()->number + 1);
        closeGap();
        closeWording(firstLine);
        dropLeftOutLevel();

        m_heading = std::move(heading);
        m_isTitled = !title.empty();
        m_isMarkedUntitled = false;
        auto board = draft ? m_boards.readDraft(rows, draft->frame) : m_boards.read(rows);
        m_isLeftOut = !board;
        Level& level =
            m_collection.levels.emplace_back(Level{std::move(board).value_or(Board({1, 1})), title});
        if (m_keepsWording && !draft)
            level.wording = {true, textOfLines(firstLine, block.front().number), std::move(title)};
        m_afterBlock = m_afterBoard = block.back().number + 1;
        m_replayer.reset();
        return true;
    }

    // From line `first` up to `end`.
    std::string textOfLines(std::int64_t first, std::int64_t end) const
    {
        std::string text;
        for (std::int64_t number = first; number < end; ++number)
            text.append(m_source.lines()[number - 1]) += '\n';
        return text;
    }

    // The last level, or the file's header, ends before this line.
    void closeWording(std::int64_t end)
    {
        if (m_collection.levels.empty()) {
            m_collection.wording = {m_keepsWording, textOfLines(1, end)};
        } else if (Level& level = m_collection.levels.back(); level.wording.isKnown) {
            level.wording.below = textOfLines(m_afterBoard, end);
            level.wording.recordsBelow = level.records.size();
        }
    }

    // It was read to its end, so that its title and its moves go to no other level.
    void dropLeftOutLevel()
    {
        if (std::exchange(m_isLeftOut, false))
            m_collection.levels.pop_back();
    }

    // Another program may have given it a real title since.
    void dropStandInTitle()
    {
        Level& level = m_collection.levels.back();
        level.wording = {};
        if (m_describedRecord) {
            if (std::string& title = level.records[*m_describedRecord].title;
                title == "Solution" || title == "Moves")
                title.clear();
        } else if (isStandInTitle(level.title)) {
            level.title.clear();
            m_isMarkedUntitled = true;
        }
    }

    bool isBoard(Block block, std::span<const DrawnRow> rows)
    {
        const auto isOfLevel = [](DrawnRow row) {
            return holdsAny(row.squares, "#") && holdsAny(row.squares, "@+$");
        };
        if (rows.size() == 2 && std::ranges::any_of(rows, isOfLevel))
            m_source.warn(block.back().number,
                          phrase("Files", "This board stops after two rows. Is the rest missing?"));
        return rows.size() >= 3 && std::ranges::any_of(block, holdsPieces);
    }

    bool takeMoves(Block block)
    {
        const std::optional<std::string> moves = movesOf(block, m_expander);
        if (!moves || isMerelyAWord(block, *moves))
            return false;

        // "Solution: ..." is one of the keys that describe the level, and more of them may follow it.
        std::string title = "Solution";
        if (!isInline(block.front())) {
            title = takeRecordTitle(m_gap);
            closeGap();
            m_describedRecord = m_collection.levels.back().records.size();
        }
        m_afterBlock = block.back().number + 1;
        m_collection.levels.back().records.push_back({.title = std::move(title), .moves = *moves});
        return true;
    }

    // "Dull" may be a title or a note. It is moves if it wins, or stands right under a title of its own.
    bool isMerelyAWord(Block block, const std::string& moves)
    {
        constexpr std::size_t longestWord = 8;
        if (block.size() > 1 || trimmed(block.front().text).size() > longestWord ||
            (!m_gap.empty() && canBeRecordTitle(*m_gap.back())))
            return false;
        if (!m_replayer)
            m_replayer.emplace(m_collection.levels.back().board);
        return !m_replayer->solution(moves);
    }

    // What is left of the gap describes whatever came before it.
    void closeGap()
    {
        if (m_collection.levels.empty())
            describeCollection();
        else if (m_describedRecord)
            describeRecord(m_collection.levels.back());
        else
            describe(m_collection.levels.back());
        m_describedRecord.reset();
        m_gap.clear();
    }

    void describeCollection()
    {
        if (const Line* game = lineOfOtherGame(m_gap))
            throw Error::atLine(game->number,
                                phrase("Files", "These levels are for %1, which is not Sokoban.")
                                    .arg(keyValueOf(game->text).value));
        const auto name = takeValue(m_gap, "collection");
        m_collection.title = name ? *name : takeValue(m_gap, "title").value_or("");
        m_collection.author = takeValue(m_gap, "author").value_or("");
        m_collection.notes = notesOf(m_gap);
    }

    // Some files put a level's keys after its solution.
    void describeRecord(Level& level)
    {
        if (const auto title = m_isTitled ? std::nullopt : takeValue(m_gap, "title")) {
            level.title = *title;
            m_isTitled = true;
            if (level.author.empty())
                level.author = takeValue(m_gap, "author").value_or("");
        }
        level.records[*m_describedRecord].notes = notesOf(m_gap);
    }

    void describe(Level& level)
    {
        if (m_headingStyle == HeadingStyle::NamesBelow)
            level.title = takeLeadingTitle(m_gap);
        m_gap.insert(m_gap.begin(), m_heading.begin(), m_heading.end());
        if (const Line* game = lineOfOtherGame(m_gap); game && !m_isLeftOut)
            m_boards.disown(level.board, game->number,
                            phrase("Files", "This level is for %1, which is not Sokoban.")
                                .arg(keyValueOf(game->text).value));
        const auto statedTitle = takeValue(m_gap, "title");
        level.author = takeValue(m_gap, "author").value_or("");
        m_isTitled = statedTitle || !level.title.empty() || m_isMarkedUntitled;
        level.notes = notesOf(m_gap);
        if (!statedTitle)
            return;
        const bool saysMore = !level.title.empty() && level.title != *statedTitle &&
                              level.title != std::to_string(m_collection.levels.size());
        if (saysMore)
            level.notes.insert(level.notes.begin(), level.title);
        level.title = *statedTitle;
    }

    Source& m_source;
    BoardReader m_boards;
    RunLengthExpander m_expander;
    HeadingStyle m_headingStyle = HeadingStyle::Usual;
    Collection m_collection;
    Gap m_gap;
    bool m_isTitled = false;                      // The last level, even if with an empty title.
    Gap m_heading;                                // The keys above the last board.
    std::optional<std::size_t> m_describedRecord; // Empty while the gap follows a board.
    std::optional<Replayer> m_replayer;           // For the last board, once it is needed.
    bool m_isMarkedUntitled = false;              // Both are of the last level.
    bool m_isLeftOut = false;
    bool m_keepsWording = true;
    std::int64_t m_afterBoard =
        1; // The numbers of the lines after the last board, and after that or its moves.
    std::int64_t m_afterBlock = 1;
};

} // namespace

Collection readCollection(Source& source)
{
    return Reader(source).read();
}

} // namespace gridwright::sok
