#include "core/formats/sok_reader.h"

#include "core/base/error.h"
#include "core/formats/key_value.h"
#include "core/formats/run_length.h"
#include "core/formats/sok_notes.h"

namespace gridwright::sok {
namespace {

using Block = std::span<const Line>;

void cropToPieces(std::vector<std::string_view>& rows)
{
    std::size_t indentation = std::string_view::npos;
    for (std::string_view& row : rows) {
        row = row.substr(0, row.find_last_not_of(" -_") + 1);
        indentation = std::min(indentation, row.find_first_not_of(" -_"));
    }
    for (std::string_view& row : rows)
        row.remove_prefix(std::min(indentation, row.size()));
}

// Empty for a fragment or an ornament, which is then kept as a note.
std::optional<Board> boardOf(Block block, bool isDraft)
{
    std::vector<std::string_view> rows;
    for (const Line& line : block)
        std::ranges::copy(split(line.squares, '|'), std::back_inserter(rows));
    if (!isDraft) {
        const bool hasPieces = std::ranges::any_of(rows, [](auto row) { return holdsAny(row, "@+$*.pPbB"); });
        const auto isOfLevel = [](std::string_view row) {
            return holdsAny(row, "#") && holdsAny(row, "@+$");
        };
        if (rows.size() == 2 && std::ranges::any_of(rows, isOfLevel))
            throw Error::atLine(block.back().number,
                                phrase("Files", "This board stops after two rows. Is the rest missing?"));
        if (rows.size() < 3 || !hasPieces)
            return std::nullopt;
        cropToPieces(rows);
    }
    if (rows.size() > maxBoardSide ||
        std::ranges::max(rows, {}, &std::string_view::size).size() > maxBoardSide) {
        throw Error::atLine(block.front().number, phrase("Files", "A Sokoban board may be at most %1.")
                                                      .arg(sizeText({maxBoardSide, maxBoardSide})));
    }
    return boardFromRows(rows);
}

// Their boards use the same symbols, so a verdict by our rules would look right and be wrong.
void refuseOtherGames(std::span<const Line> lines)
{
    for (const Line& line : lines) {
        const KeyValue entry = line.kind == LineKind::Text ? keyValueOf(line.text) : KeyValue();
        const std::string game = lowerCased(entry.value);
        if (entry.key == "game" && game.ends_with("ban") && !game.ends_with("sokoban"))
            throw Error::atLine(
                line.number,
                phrase("Files", "These levels are for %1, which is not Sokoban.").arg(entry.value));
    }
}

class Reader {
public:
    Collection read(std::span<const Line> lines)
    {
        refuseOtherGames(lines);
        for (auto line = lines.begin(); line != lines.end();) {
            const auto end = std::find_if_not(line + 1, lines.end(),
                                              [&](const Line& next) { return continues(*line, next); });
            const Block block(line, end);
            const bool isDraft = line != lines.begin() && (line - 1)->kind == LineKind::DraftMark;
            if (!takeBlock(block, isDraft)) {
                for (const Line& text : block)
                    m_gap.push_back(&text);
            }
            line = end;
        }
        closeGap();
        if (m_collection.levels.empty())
            throw Error(phrase(
                "Files", "No Sokoban level was found. A board needs three rows, with walls round them."));
        return std::move(m_collection);
    }

private:
    static bool isInline(const Line& moves) { return holdsAny(moves.text, ":"); }

    static bool continues(const Line& first, const Line& next)
    {
        return next.kind == first.kind &&
               (next.kind == LineKind::Row || (next.kind == LineKind::Moves && !isInline(next)));
    }

    bool takeBlock(Block block, bool isDraft)
    {
        switch (block.front().kind) {
        case LineKind::Row:
            return takeBoard(block, isDraft);
        case LineKind::Moves:
            return !m_collection.levels.empty() && takeMoves(block);
        case LineKind::Remark:
            m_collection.remarks.emplace_back(block.front().text);
            return true;
        default:
            return block.front().kind == LineKind::DraftMark;
        }
    }

    bool takeBoard(Block block, bool isDraft)
    {
        auto board = boardOf(block, isDraft);
        if (!board)
            return false;
        // Short ragged rows could otherwise make a small file fill the memory.
        constexpr std::size_t mostSquares = 256'000'000;
        if (m_squares += board->size().area(); m_squares > mostSquares)
            throw Error::atLine(block.front().number,
                                phrase("Files", "The boards in this file hold too many squares."));
        std::string title = takeTitle(m_gap);
        closeGap();
        m_collection.levels.push_back({.board = std::move(*board), .title = std::move(title)});
        return true;
    }

    bool takeMoves(Block block)
    {
        // A count can be split across lines, so they are joined first.
        std::string joined;
        for (const Line& line : block)
            joined += movesOn(line.text);
        std::erase(joined, ' ');
        std::optional<std::string> moves;
        try {
            moves = m_expander.expand(joined);
        } catch (const Error& error) {
            throw Error::atLine(block.front().number, error.message());
        }
        if (!moves || isMerelyAWord(block, *moves))
            return false;
        // "Solution: ..." is one of the keys that describe the level, and more of them may follow it.
        std::string title = "Solution";
        if (!isInline(block.front())) {
            title = takeTitle(m_gap);
            closeGap();
            m_describedRecord = m_collection.levels.back().records.size();
        }
        m_collection.levels.back().records.push_back({.title = std::move(title), .moves = std::move(*moves)});
        return true;
    }

    // "Dull" may be a title or a note. It is moves if it wins, or stands right under a title of its own.
    bool isMerelyAWord(Block block, const std::string& moves) const
    {
        constexpr std::size_t longestWord = 8;
        const bool isUnderText =
            !m_gap.empty() && m_gap.back()->kind == LineKind::Text && canBeTitle(m_gap.back()->text);
        return block.size() == 1 && trimmed(block.front().text).size() <= longestWord && !isUnderText &&
               !replaySolution(m_collection.levels.back().board, moves);
    }

    // What is left of the gap describes whatever came before it.
    void closeGap()
    {
        if (m_collection.levels.empty()) {
            const auto name = takeValue(m_gap, "collection");
            m_collection.title = name ? *name : takeValue(m_gap, "title").value_or("");
            m_collection.author = takeValue(m_gap, "author").value_or("");
            m_collection.notes = notesOf(m_gap);
        } else if (m_describedRecord) {
            m_collection.levels.back().records[*m_describedRecord].notes = notesOf(m_gap);
        } else {
            describe(m_collection.levels.back());
        }
        m_describedRecord.reset();
        m_gap.clear();
    }

    void describe(Level& level)
    {
        const auto statedTitle = takeValue(m_gap, "title");
        level.author = takeValue(m_gap, "author").value_or("");
        level.notes = notesOf(m_gap);
        if (!statedTitle)
            return;
        const bool saysMore = !level.title.empty() && level.title != *statedTitle &&
                              level.title != std::to_string(m_collection.levels.size());
        if (saysMore)
            level.notes.insert(level.notes.begin(), level.title);
        level.title = *statedTitle;
    }

    Collection m_collection;
    Gap m_gap;
    std::optional<std::size_t> m_describedRecord; // Empty while the gap follows a board.
    RunLengthExpander m_expander;
    std::size_t m_squares = 0;
};

} // namespace

Collection readCollection(Lines lines)
{
    return Reader().read(classify(lines));
}

} // namespace gridwright::sok
