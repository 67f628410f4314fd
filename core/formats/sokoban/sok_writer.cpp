#include "core/formats/sokoban/sok_writer.h"

#include "core/base/error.h"
#include "core/formats/format.h"
#include "core/formats/key_value.h"
#include "core/formats/sokoban/board_rows.h"
#include "core/formats/sokoban/sok_context.h"
#include "core/formats/sokoban/sok_notes.h"
#include "core/formats/sokoban/sok_reader.h"
#include "core/sokoban/editing.h"

namespace gridwright::sok {

namespace {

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

// Near the top of a file, it would be taken for the signature of another format.
bool isSignature(std::string_view line)
{
    const Source source(line);
    const auto earlier = std::ranges::subrange(formats().data(), &nativeFormatOf(Kind::Sokoban));
    return trimmed(line).starts_with("<?") ||
           std::ranges::any_of(earlier, [&](const Format& format) { return format.recognises(source); });
}

std::string literalLine(const std::string& text)
{
    return std::string(trimmedRight(std::string(literalMark) + text)) + '\n';
}

// For each note, whether it lies in a comment block that is complete and may hold boards, or closes any
// block.
std::vector<bool> shelteredAmong(const Notes& notes)
{
    std::vector<bool> sheltered(notes.size());
    const std::size_t none = notes.size();
    std::size_t opening = none;
    for (std::size_t at = 0; at < notes.size(); ++at) {
        if (opensComment(notes[at])) {
            opening = at;
        } else if (opening != none && closesComment(notes[at])) {
            const bool isBare = keyValueOf(notes[opening]).value.empty();
            for (std::size_t inside = isBare ? opening : at; inside <= at; ++inside)
                sheltered[inside] = true;
            opening = none;
        }
    }
    return sheltered;
}

bool standsForItself(const std::string& note, bool isSheltered, bool isOtherGame)
{
    if (note.starts_with('>')) // It could be taken for a mail's quote.
        return false;
    switch (lookOf(note)) {
    case LineKind::Blank:
        return trimmed(note).empty();
    case LineKind::Text:
        return !isSignature(note) &&
               (isSheltered || (!closesComment(note) && keyValueOf(note).key != "title")) &&
               (isOtherGame || !namesOtherGame(note));
    case LineKind::Row:
    case LineKind::LooseRow:
    case LineKind::Moves:
        return isSheltered && !holdsAny(note, "0123456789") && !isSignature(note);
    default:
        return false;
    }
}

void appendNotes(std::string& text, const Notes& notes, bool isOtherGame = false)
{
    const std::vector<bool> sheltered = shelteredAmong(notes);
    for (std::size_t at = 0; at < notes.size(); ++at)
        text += standsForItself(notes[at], sheltered[at], isOtherGame) ? notes[at] + '\n'
                                                                       : literalLine(notes[at]);
    endParagraph(text);
}

bool canStandAsTitle(const std::string& title)
{
    return isPlainTitle(title) && !isSignature(title);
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
    Source source(drawing);
    try {
        return holdsSokoban(source) && readCollection(source).levels.front().board == board;
    } catch (const Error&) {
        return false;
    }
}

// Blank margins are not drawn, since other programs take a row of only floor for a title.
std::string draftText(const Board& board)
{
    const std::vector<Point> filled =
        pointsWhere(board.size(), [&](Point point) { return !board[point].isBare(); });
    const Rectangle drawn = filled.empty() ? Rectangle{{}, {1, 1}} : boundsOf(filled);
    return drawingOf(cropped(board, drawn), '-') +
           draftMark({drawn.size, {Point() - drawn.origin, board.size()}}) + '\n';
}

std::string boardText(const Board& board)
{
    const std::string usual = drawingOf(board, ' ');
    return readsBack(usual, board) ? usual : draftText(board);
}

// JSoko finds a solution only right below a line that holds that word.
void appendRecord(std::string& text, const MoveRecord& record, const Board& board)
{
    constexpr std::size_t lineLength = 70;
    constexpr std::string_view letters = "lurdLURD[]";
    endParagraph(text);
    if (record.title.empty())
        text += replaySolution(board, record.moves) ? "Solution\n" : "Moves\n";
    else if (isPlainRecordTitle(record.title) && !isSignature(record.title))
        text += record.title + '\n';
    else
        text += literalLine(record.title);
    for (std::string_view rest = record.moves; !rest.empty();) {
        // Every line needs a letter, or it would look like text or a row.
        const std::size_t lastOfLine = std::max(lineLength - 1, rest.find_first_of(letters));
        const bool isLast = lastOfLine >= rest.size() || !holdsAny(rest.substr(lastOfLine + 1), letters);
        const std::size_t length = isLast ? rest.size() : lastOfLine + 1;
        text.append(rest.substr(0, length)) += '\n';
        rest.remove_prefix(length);
    }
    if (record.title.empty())
        text.append(untitledMark) += '\n';
    endParagraph(text);
    appendNotes(text, record.notes);
}

// Other programs take the last line of text above a board for its title, however far away it is.
bool endsInText(std::string_view text)
{
    const std::string_view body = text.substr(0, text.find_last_not_of(" \t\n") + 1);
    return !body.empty() && lookOf(body.substr(body.rfind('\n') + 1)) != LineKind::Row;
}

void appendTitleAndBoard(std::string& text, const Level& level, std::size_t number)
{
    endParagraph(text);
    const bool needsStandIn = level.title.empty() && endsInText(text);
    if (!level.title.empty())
        text += (canStandAsTitle(level.title) ? level.title : std::to_string(number)) + "\n\n";
    else if (needsStandIn)
        text += standInTitle(number) + "\n\n";
    text += boardText(level.board);
    if (needsStandIn)
        text.append(untitledMark) += '\n';
}

void appendLevel(std::string& text, const Level& level, std::size_t number, Reuse reuse)
{
    if (reuse == Reuse::None)
        appendTitleAndBoard(text, level, number);
    else
        text += level.wording.above + boardText(level.board);

    std::span records(level.records);
    if (reuse == Reuse::All) {
        text += level.wording.below;
        records = records.subspan(std::min(level.wording.recordsBelow, records.size()));
    } else {
        endParagraph(text);
        const bool isTitleAbove =
            reuse == Reuse::None ? canStandAsTitle(level.title) : level.title == level.wording.titleAbove;
        if (!isTitleAbove && !level.title.empty())
            text += keyValueLine("Title", level.title);
        appendValue(text, "Author", level.author, level.notes);
        appendNotes(text, level.notes, isOfOtherGame(level.board));
    }
    for (const MoveRecord& record : records)
        appendRecord(text, record, level.board);
}

void appendHeader(std::string& text, const Collection& collection)
{
    for (const std::string& remark : collection.remarks)
        text += remark + '\n';
    endParagraph(text);
    appendValue(text, "Collection", collection.title, collection.notes);
    appendValue(text, "Author", collection.author, collection.notes);
    appendNotes(text, collection.notes);
}

} // namespace

std::string textOf(const Collection& collection, const ReusePlan& plan)
{
    std::string text;
    if (plan.header)
        text = collection.wording.above;
    else
        appendHeader(text, collection);
    std::size_t squares = 0;
    for (std::size_t index = 0; const Level& level : collection.levels) {
        requireSquaresFit(squares += level.board.size().area());
        appendLevel(text, level, index + 1, plan.levels[index]);
        ++index;
    }
    return text;
}

} // namespace gridwright::sok
