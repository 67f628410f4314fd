#include "core/base/text.h"
#include "core/import/text/finders.h"

#include <algorithm>
#include <set>

// Python, JavaScript, C, Java and their like write arrays and strings so much alike that one lexer does.
namespace gridwright {
namespace {

struct Lexeme {
    enum class Type : std::uint8_t {
        End,
        Open,
        Close,
        Word,
        String,
        Block,
        Other
    }; // A block is a string of several lines.

    Type type = Type::End;
    std::string_view text = {}; // Of a string, without its quotes.
    std::size_t line = 0;
};

// Skips blanks, commas and comments.
class Lexer {
public:
    explicit Lexer(std::string_view text) : m_rest(text) {}

    Lexeme next()
    {
        using enum Lexeme::Type;
        skipFiller();
        if (m_rest.empty())
            return {};
        if (const std::optional<Lexeme> block = takeBlock())
            return *block;
        const std::string_view first = m_rest.substr(0, 1);
        if (holdsAny(first, "[{("))
            return take(Open, 1);
        if (holdsAny(first, "]})"))
            return take(Close, 1);
        if (m_rest.starts_with("```")) // The fence of a README.
            return take(Other, m_rest.find_first_not_of('`'));
        if (const std::size_t length = holdsAny(first, "\"'") ? quotedLength() : 0; length > 0) {
            Lexeme string = take(String, length);
            string.text = string.text.substr(1, length - 2);
            return string;
        }
        const auto isInWord = [](unsigned char c) {
            return std::isalnum(c) != 0 || c == '_' || c == '.' || c == '-';
        };
        const std::size_t length = std::ranges::find_if_not(m_rest, isInWord) - m_rest.begin();
        return length > 0 ? take(Word, length) : take(Other, first == "\\" ? 2 : 1);
    }

private:
    Lexeme take(Lexeme::Type type, std::size_t length)
    {
        const Lexeme lexeme{type, m_rest.substr(0, length), m_line};
        m_line += std::ranges::count(lexeme.text, '\n');
        m_rest.remove_prefix(lexeme.text.size());
        return lexeme;
    }

    std::optional<Lexeme> takeBlock()
    {
        using Quotes = std::pair<std::string_view, std::string_view>;
        constexpr std::array<Quotes, 5> allQuotes{
            {{"`", "`"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}, {"R\"(", ")\""}, {"[[\n", "]]"}}};
        if (!holdsAny(m_rest.substr(0, 1), "`\"'R[") || m_rest.starts_with("``"))
            return std::nullopt;
        for (const auto& [open, close] : allQuotes) {
            if (!m_rest.starts_with(open) || close == m_missingQuote)
                continue;
            // Lua's long string ends at the first sign that would make it an array.
            const std::size_t end =
                close == "]]" ? m_rest.find_first_of("[],", open.size()) : m_rest.find(close, open.size());
            if (end == std::string_view::npos)
                m_missingQuote = close;
            if (end == std::string_view::npos || !m_rest.substr(end).starts_with(close))
                return std::nullopt;
            Lexeme block = take(Lexeme::Type::Block, end + close.size());
            block.text = block.text.substr(0, end).substr(open.size() - (open.ends_with('\n') ? 1 : 0));
            return block;
        }
        return std::nullopt;
    }

    void skipFiller()
    {
        while (true) {
            take(Lexeme::Type::Other, m_rest.find_first_not_of(" \t\n,"));
            if (m_rest.starts_with("//") || m_rest.starts_with('#'))
                take(Lexeme::Type::Other, m_rest.find('\n'));
            else if (m_rest.starts_with("/*"))
                take(Lexeme::Type::Other, std::min(m_rest.find("*/", 2), m_rest.size()) + 2);
            else
                return;
        }
    }

    // 0 unless the quote is closed on its line.
    std::size_t quotedLength() const
    {
        for (std::size_t at = 1; at < m_rest.size() && m_rest[at] != '\n'; at += m_rest[at] == '\\' ? 2 : 1) {
            if (m_rest[at] == m_rest[0])
                return at + 1;
        }
        return 0;
    }

    std::string_view m_rest;
    std::string_view m_missingQuote; // The rest has none. To seek it each time would take quadratic time.
    std::size_t m_line = 0;
};

// Gathers rows into grids, and keeps those that could be a maze or a level.
class GridCollector {
public:
    // To be called before each row is added.
    TokenGrid& gridAt(std::size_t line)
    {
        if (m_grid.rows().empty())
            m_grid.firstLine = line;
        m_grid.endLine = line + 1;
        return m_grid;
    }

    // For a string that goes on over several lines.
    void extendTo(std::size_t line) { m_grid.endLine = line + 1; }

    void endGrid()
    {
        if (m_grid.rows().empty())
            return;
        if (TokenGrid grid = std::exchange(m_grid, {}); grid.isPlausible())
            m_grids.push_back(std::move(grid));
    }

    bool hasRows() const { return !m_grid.rows().empty(); }
    std::size_t count() const { return m_grids.size(); }

    void doubtSince(std::size_t first)
    {
        for (TokenGrid& grid : m_grids | std::views::drop(first))
            grid.mayLackRows = true;
    }

    std::vector<TokenGrid> finish()
    {
        endGrid();
        return std::move(m_grids);
    }

private:
    TokenGrid m_grid;
    std::vector<TokenGrid> m_grids;
};

// A flat array is taken for a grid if it is laid out as one, with as many items on each line.
bool isLaidOutInRows(std::span<const Lexeme> items)
{
    const auto width = std::ranges::count(items, items.front().line, &Lexeme::line);
    if (width < 3 || std::ssize(items) < 3 * width || std::ssize(items) % width != 0)
        return false;
    return std::ranges::all_of(
        std::views::iota(std::ptrdiff_t{1}, std::ssize(items)),
        [&](std::ptrdiff_t at) { return (items[at].line != items[at - 1].line) == (at % width == 0); });
}

void addArray(std::span<const Lexeme> items, GridCollector& collector)
{
    const bool isGrid = isLaidOutInRows(items);
    if (isGrid)
        collector.endGrid();
    for (std::size_t at = 0; at < items.size(); ++at) {
        TokenGrid& grid = collector.gridAt(items[at].line);
        if (at == 0 || (isGrid && items[at].line != items[at - 1].line))
            grid.beginRow();
        std::string_view text = items[at].text;
        if (items[at].type == Lexeme::Type::Word && text.size() > 1 &&
            text.ends_with('.')) // As NumPy prints 1.
            text.remove_suffix(1);
        grid.add(text.empty() ? " " : text);
    }
    if (isGrid)
        collector.endGrid();
}

// Some give each cell an array of its own.
Lexeme withLoneCellUnwrapped(const Lexeme& lexeme, Lexer& lexer)
{
    if (lexeme.type != Lexeme::Type::Open)
        return lexeme;
    Lexer ahead = lexer;
    const Lexeme only = ahead.next();
    if (only.type != Lexeme::Type::String || only.text.size() != 1 ||
        ahead.next().type != Lexeme::Type::Close)
        return lexeme;
    lexer = ahead;
    return only;
}

// Takes each innermost array for a row, and those that follow each other for a grid.
class ArrayFinder {
public:
    bool isInRow() const { return m_isInnermost; }

    void take(const Lexeme& lexeme)
    {
        using enum Lexeme::Type;
        const bool isExpression =
            lexeme.text == "..." || (lexeme.type == Other && holdsAny(lexeme.text, "*+"));
        if (isExpression && !m_open.empty())
            m_open.back().hasExpression = true;
        if (lexeme.type == Word || lexeme.type == String) {
            m_items.push_back(lexeme);
            return;
        }
        if (lexeme.text == ";" && isInMatrix()) {
            addArray(std::exchange(m_items, {}), m_collector);
            return;
        }
        if (lexeme.type == Open)
            m_open.push_back({m_collector.count(), lexeme.text == "["});
        else if (lexeme.type == Close)
            close();
        else if (!holdsAny(lexeme.text, "!&"))
            m_collector.endGrid();
        m_isInnermost = lexeme.type == Open;
        m_items.clear();
    }

    std::vector<TokenGrid> finish() { return m_collector.finish(); }

private:
    struct Bracket {
        std::size_t firstGrid;
        bool isSquare;
        bool hasRows = false;
        bool hasExpression = false; // Such as [1] * 5, which makes a row that cannot be seen.
    };

    // MATLAB and Julia end each row of one with a semicolon.
    bool isInMatrix() const { return m_isInnermost && m_open.back().isSquare && m_items.size() >= 3; }

    void close()
    {
        const auto isDrawnRow = [](const Lexeme& item) {
            return item.text.find("###") != std::string_view::npos;
        };
        const bool isSize = m_items.size() == 2 && !m_collector.hasRows();
        const bool isRow =
            m_isInnermost && m_items.size() >= 2 && !isSize && std::ranges::none_of(m_items, isDrawnRow);
        if (isRow)
            addArray(m_items, m_collector);
        else if (!m_isInnermost)
            m_collector.endGrid();
        if (m_open.empty())
            return;
        if (const Bracket& bracket = m_open.back();
            bracket.hasRows && bracket.hasExpression && !m_isInnermost)
            m_collector.doubtSince(bracket.firstGrid);
        m_open.pop_back();
        if (isRow && !m_open.empty() && m_items.size() >= 3)
            m_open.back().hasRows = true;
    }

    GridCollector m_collector;
    std::vector<Bracket> m_open;
    std::vector<Lexeme> m_items; // Since the last bracket.
    bool m_isInnermost = false;
};

std::string unescaped(std::string_view text)
{
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isEscape = text[at] == '\\' && at + 1 < text.size();
        const char character = text[isEscape ? ++at : at];
        if (!isEscape ||
            (character != 'r' && character != '\n')) // C goes on in the next line after a backslash.
            plain += isEscape && character == 'n' ? '\n' : character;
    }
    return plain;
}

// A row of letters repeats a few of them.
bool isSentence(std::string_view text)
{
    std::string letters;
    std::ranges::copy_if(text, std::back_inserter(letters),
                         [](unsigned char c) { return std::islower(c) != 0; });
    const std::set<char> different(letters.begin(), letters.end());
    const bool isVaried = different.size() > 5 || 3 * different.size() > 2 * letters.size();
    return holdsWord(text) && 2 * letters.size() > text.size() && isVaried;
}

// As in a file of levels, an empty line, a title or a remark ends one.
bool partsLevels(std::string_view row)
{
    return row.empty() || row.starts_with(';') || isSentence(row);
}

// Its lines may be indented like the code, but for a first one that follows the quote.
void addBlock(const Lexeme& block, GridCollector& collector)
{
    std::vector<std::string_view> rows = split(block.text, '\n');
    // Among prose, a drawing is found without its quotes, unless one shares a line with its first row.
    if (rows.size() < 3 ||
        (std::ranges::any_of(rows, isSentence) && rows.front().find("###") == std::string_view::npos))
        return;
    if (trimmed(rows.back()).empty())
        rows.pop_back();
    std::size_t indent = std::string_view::npos;
    for (const std::string_view row : rows | std::views::drop(1))
        indent = std::min(indent, row.find_first_not_of(" \t"));
    collector.endGrid();
    for (std::size_t at = trimmed(rows.front()).empty() ? 1 : 0; at < rows.size(); ++at) {
        const std::string_view row = rows[at].substr(at == 0 ? 0 : std::min(indent, rows[at].size()));
        if (partsLevels(row))
            collector.endGrid();
        else
            collector.gridAt(block.line + at).addCharacters(trimmedRight(row));
    }
    collector.endGrid();
}

} // namespace

std::vector<std::string_view> rowsOfString(std::string_view text)
{
    for (const char separator : {'\n', '|', ';', '!'}) {
        std::vector<std::string_view> rows = split(text, separator);
        if (rows.back().empty())
            rows.pop_back();
        const bool partsRows = std::ranges::all_of(
            rows, [](std::string_view row) { return row.size() >= 3 && !trimmed(row).empty(); });
        if (text.find(separator) != std::string_view::npos && (separator == '\n' || partsRows))
            return rows;
    }
    return {text};
}

FoundGrids arraysIn(std::string_view text)
{
    ArrayFinder finder;
    Lexer lexer(text);
    for (Lexeme lexeme = lexer.next(); lexeme.type != Lexeme::Type::End; lexeme = lexer.next())
        finder.take(finder.isInRow() ? withLoneCellUnwrapped(lexeme, lexer) : lexeme);
    return {phrase("Import", "an array"), finder.finish()};
}

FoundGrids stringRowsIn(std::string_view text)
{
    using enum Lexeme::Type;
    GridCollector collector;
    std::size_t lastLine = 0;
    bool isAdjacent = false; // Only commas and comments lie between it and the last row.
    int closed = 0;          // Square and curly brackets, since the last row.
    Lexer lexer(text);
    for (Lexeme lexeme = lexer.next(); lexeme.type != End; lexeme = lexer.next()) {
        if (lexeme.type == Close && lexeme.text != ")")
            ++closed;
        if (lexeme.type == Block)
            addBlock(lexeme, collector);
        const bool followsRow = std::exchange(isAdjacent, lexeme.type == String);
        if (lexeme.type != String || lexeme.text.size() < 3)
            continue;
        if (std::exchange(closed, 0) > 0 || (lexeme.line > lastLine + 1 && !followsRow) ||
            isSentence(lexeme.text))
            collector.endGrid();
        lastLine = lexeme.line;
        if (isSentence(lexeme.text))
            continue;
        const std::string plain = unescaped(lexeme.text);
        const std::vector<std::string_view> rows = rowsOfString(plain);
        for (const std::string_view row : rows)
            collector.gridAt(lexeme.line).addCharacters(row);
        collector.extendTo(lexeme.line + std::ranges::count(lexeme.text, '\n'));
        if (rows.size() >= 3)
            collector.endGrid();
    }
    return {.form = phrase("Import", "a list of strings"), .grids = collector.finish(), .isQuoted = true};
}

} // namespace gridwright
