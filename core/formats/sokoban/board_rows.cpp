#include "core/formats/sokoban/board_rows.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/sokoban/editing.h"
#include "core/sokoban/validation.h"

#include <algorithm>

namespace gridwright {

namespace {

constexpr std::string_view floorSymbols = " -_";
constexpr std::string_view pieceLetters = "pPbB";

// Whether it could be written into a row again.
bool canBeKept(char symbol)
{
    return symbol >= ' ' && symbol <= '~' && symbol != '>' && symbol != '|';
}

// One byte a square. What cannot be kept becomes a question mark.
std::string squaresOf(std::string_view row, int tabWidth)
{
    constexpr std::size_t longestRow = std::size_t{16} * maxBoardSide; // With room for indentation.
    if (row.size() > longestRow)
        requireBoardFits(row.size());
    std::string squares;
    for (std::size_t at = 0; at < row.size(); at += characterAt(row, at).size()) {
        const char symbol = row[at];
        if (symbol == '\t')
            squares.append(tabWidth == 0 ? 0 : tabWidth - squares.size() % tabWidth, ' ');
        else
            squares += canBeKept(symbol) ? symbol : '?';
    }
    return squares;
}

void cropToPieces(std::vector<std::string_view>& rows)
{
    std::size_t indentation = std::string_view::npos;
    for (std::string_view& row : rows) {
        row = row.substr(0, row.find_last_not_of(floorSymbols) + 1);
        indentation = std::min(indentation, row.find_first_not_of(floorSymbols));
    }
    for (std::string_view& row : rows)
        row.remove_prefix(std::min(indentation, row.size()));
}

void leaveUnread(Board& board, std::span<const std::string_view> rows, std::string_view symbols)
{
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (symbols.find(rows[y][x]) != std::string_view::npos)
                board[{x, y}] = {.unread = rows[y][x]};
        }
    }
}

// Capitals stand on goals. Where that leaves goals over, and no small letter is used, the author meant
// otherwise.
bool misusesCapitals(const Board& board, std::span<const std::string_view> rows)
{
    const auto uses = [&](std::string_view symbols) {
        return std::ranges::any_of(rows, [&](auto row) { return holdsAny(row, symbols); });
    };
    return uses("PB") && !uses("pb") && goalsOn(board).size() > boxesOn(board).size();
}

Board boardWithin(const std::vector<std::string_view>& rows)
{
    const std::size_t width = rows.empty() ? 0 : std::ranges::max(rows, {}, &std::string_view::size).size();
    requireBoardFits(std::max(width, rows.size()));
    return width == 0 ? Board({1, 1}) : boardFromRows(rows);
}

} // namespace

std::optional<Board> BoardReader::read(std::span<const DrawnRow> rows)
{
    const bool hasTabs = std::ranges::any_of(rows, [](DrawnRow row) { return holdsAny(row.squares, "\t"); });
    Board board;
    try {
        requireBoardFits(rows.size());
        board = hasTabs ? withLikeliestTabs(rows) : boardOf(rows, 0);
    } catch (const Error& error) {
        m_source.leaveOut(rows.front().line,
                          phrase("Files", "%1 This one was left out.").arg(error.message()));
        return std::nullopt;
    }
    account(board, rows);
    m_lastCounts = unreadOn(board).empty();
    m_understood += m_lastCounts ? 1 : 0;
    return board;
}

Board BoardReader::readDraft(std::span<const DrawnRow> rows, std::optional<Rectangle> frame)
{
    Board board;
    try {
        std::vector<std::string> texts;
        for (const DrawnRow row : rows)
            texts.push_back(squaresOf(row.squares, 1));
        const std::vector<std::string_view> views(texts.begin(), texts.end());
        board = boardWithin(views);
        leaveUnread(board, views, pieceLetters); // We write no letters but those that were unread before.
    } catch (const Error& error) {
        throw Error::atLine(rows.front().line, error.message());
    }
    account(board, rows);
    m_lastCounts = false;
    ++m_understood;
    if (!frame)
        return board;
    requireSquaresFit(m_squares += frame->size.area() - board.size().area());
    return cropped(board, *frame);
}

void BoardReader::requireOneUnderstood() const
{
    if (m_understood == 0 && !m_source.warnings().empty())
        throw Error(m_source.warnings().front().text);
}

void BoardReader::disown(Board& board, std::int64_t line, const Message& cause)
{
    for (const Point player : playersOn(board))
        board[player] = {.unread = symbolOf(board[player])};
    m_understood -= std::exchange(m_lastCounts, false) ? 1 : 0;
    m_source.warn(line, cause, m_boards - 1);
}

Board BoardReader::boardOf(std::span<const DrawnRow> rows, int tabWidth)
{
    std::vector<std::string> texts;
    for (const DrawnRow row : rows)
        texts.push_back(squaresOf(row.squares, tabWidth));
    std::vector<std::string_view> views(texts.begin(), texts.end());
    cropToPieces(views);
    Board board = boardWithin(views);
    if (misusesCapitals(board, views))
        leaveUnread(board, views, pieceLetters);
    return board;
}

// A tab that all rows share makes no difference. Any other could be of any width.
Board BoardReader::withLikeliestTabs(std::span<const DrawnRow> rows)
{
    std::vector<Board> readings;
    for (const int width : {8, 4, 2, 0}) {
        if (Board board = boardOf(rows, width); std::ranges::find(readings, board) == readings.end())
            readings.push_back(std::move(board));
    }
    if (readings.size() == 1)
        return readings.front();
    const DrawnRow& first =
        *std::ranges::find_if(rows, [](DrawnRow row) { return holdsAny(row.squares, "\t"); });
    m_source.leaveOut(first.line,
                      phrase("Files", "This board is drawn with tabs, whose width had to be guessed. "
                                      "Check it, or replace them with spaces."));
    const auto legal =
        std::ranges::find_if(readings, [](const Board& board) { return problemsOf(board).empty(); });
    return legal == readings.end() ? readings.front() : *legal;
}

void BoardReader::account(const Board& board, std::span<const DrawnRow> rows)
{
    requireSquaresFit(m_squares += board.size().area());
    const std::size_t level = m_boards++;
    const std::vector<Point> unread = unreadOn(board);
    if (unread.empty())
        return;
    const DrawnRow& row = rows[unread.front().y];
    const std::size_t stray = row.squares.find_first_not_of(std::string(squareSymbols) + '\t');
    const Message cause =
        stray == std::string_view::npos
            ? phrase("Files", "\"%1\" seems to belong to a private alphabet: by the usual one it stands on a "
                              "goal, which leaves goals over. Write @ for the player and $ for a box.")
                  .arg(std::string(1, board[unread.front()].unread))
            : phrase("Files", "\"%1\" has no meaning in a Sokoban board. It is a slip, or from a private "
                              "alphabet. Use # @ + $ * . and spaces.")
                  .arg(characterAt(row.squares, stray));
    m_source.warn(row.line, cause, level);
    for (const DrawnRow& each : rows) {
        const auto isLost = [](char c) { return c != '\t' && !canBeKept(c); };
        const auto column = std::ranges::find_if(each.squares, isLost) - each.squares.begin();
        if (column < std::ssize(each.squares))
            m_source.noteLoss(
                each.line,
                phrase("Files", "A board cannot hold \"%1\".").arg(characterAt(each.squares, column)));
    }
}

void requireBoardFits(std::size_t longestSide)
{
    if (longestSide > maxBoardSide)
        throw Error(phrase("Files", "A Sokoban board may be at most %1.")
                        .arg(sizeText({maxBoardSide, maxBoardSide})));
}

void requireSquaresFit(std::size_t squaresInFile)
{
    constexpr std::size_t million = 1'000'000;
    constexpr std::int64_t mostMillions = 256;
    if (squaresInFile > mostMillions * million)
        throw Error(
            phrase("Files", "The boards in a file may hold at most %1 million squares.").arg(mostMillions));
}

} // namespace gridwright
