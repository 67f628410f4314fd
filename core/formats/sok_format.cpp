#include "core/base/error.h"
#include "core/formats/key_value.h"
#include "core/formats/sok_notes.h"
#include "core/formats/sok_reader.h"

// The grammar that .sok, .xsb and .txt files share. The writer is here; whatever it writes reads back whole.
namespace gridwright {
namespace {

using namespace sok;

void endParagraph(std::string& text)
{
    if (!text.empty() && !text.ends_with("\n\n"))
        text += '\n';
}

bool holdsKey(const Notes& notes, std::string_view key)
{
    return std::ranges::any_of(notes, [&](const std::string& note) { return keyValueOf(note).key == key; });
}

// An empty value is stated too where a note has the same key and would be taken for it.
void appendValue(std::string& text, std::string_view key, const std::string& value, const Notes& notes)
{
    if (!value.empty() || holdsKey(notes, lowerCased(key)))
        text += keyValueLine(key, value);
}

void appendNotes(std::string& text, const Notes& notes)
{
    for (const std::string& note : notes) {
        const LineKind look = lookOf(note);
        const bool isSafe = look == LineKind::Text || look == LineKind::Blank;
        text += (isSafe ? "" : ";") + note + '\n';
    }
    endParagraph(text);
}

std::string drawingOf(const Board& board, char floor)
{
    std::string text;
    for (int y = 0; y < board.size().height; ++y) {
        const std::string row = rowText(board, y, floor);
        text += std::string(trimmed(row).empty() ? "-" : trimmedRight(row)) + '\n';
    }
    return text;
}

bool readsBack(const std::string& drawing, const Board& board)
{
    const std::vector<std::string_view> lines = split(drawing, '\n');
    try {
        return holdsSokoban(lines) && readCollection(lines).levels.front().board == board;
    } catch (const Error&) {
        return false;
    }
}

void appendBoard(std::string& text, const Board& board)
{
    const std::string usual = drawingOf(board, ' ');
    text += readsBack(usual, board) ? usual : draftMark(board.size()) + '\n' + drawingOf(board, '-');
    endParagraph(text);
}

void appendRecord(std::string& text, const MoveRecord& record)
{
    constexpr std::size_t lineLength = 70;
    text += (isPlainTitle(record.title) ? record.title : "Moves") + '\n';
    for (std::size_t at = 0; at < record.moves.size();) {
        // A last line of nothing but the position mark would look like a row of a board.
        const std::size_t length = record.moves.size() - at == lineLength + 1 ? lineLength + 1 : lineLength;
        text += record.moves.substr(at, length) + '\n';
        at += length;
    }
    endParagraph(text);
    appendNotes(text, record.notes);
}

void appendLevel(std::string& text, const Level& level, std::size_t number)
{
    // There is always a title line, so that the note above cannot be taken for one.
    const bool isPlain = isPlainTitle(level.title);
    text += (isPlain ? level.title : std::to_string(number)) + "\n\n";
    appendBoard(text, level.board);
    if (!isPlain || holdsKey(level.notes, "title"))
        text += keyValueLine("Title", level.title);
    appendValue(text, "Author", level.author, level.notes);
    appendNotes(text, level.notes);
    for (const MoveRecord& record : level.records)
        appendRecord(text, record);
}

std::string write(const Content& content)
{
    const auto& collection = std::get<Collection>(content);
    std::string text;
    for (const std::string& remark : collection.remarks)
        text += remark + '\n';
    endParagraph(text);
    if (!collection.title.empty() || holdsKey(collection.notes, "collection") ||
        holdsKey(collection.notes, "title"))
        text += keyValueLine("Collection", collection.title);
    appendValue(text, "Author", collection.author, collection.notes);
    appendNotes(text, collection.notes);
    for (std::size_t index = 0; index < collection.levels.size(); ++index)
        appendLevel(text, collection.levels[index], index + 1);
    return text;
}

Content read(Lines lines)
{
    return readCollection(lines);
}

} // namespace

Format sokFormat()
{
    return {
        "sok", Kind::Sokoban, phrase("Files", "Sokoban collection"), {".sok", ".xsb", ".txt"}, holdsSokoban,
        read,  write};
}

} // namespace gridwright
