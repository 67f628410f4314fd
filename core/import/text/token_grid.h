#pragma once

#include "core/import/transcript.h"

#include <map>

namespace gridwright {

// Rows of characters or tokens as a text has them. They may differ in length.
class TokenGrid {
public:
    using Row = std::vector<SymbolId>;

    void beginRow() { m_rows.emplace_back(); }
    void add(std::string_view token);
    // A row with a cell for each character. Accents and the modifiers of an emoji belong to the one before.
    void addCharacters(std::string_view text);

    const std::vector<Row>& rows() const { return m_rows; }
    const std::vector<std::string>& names() const { return m_names; }
    Size size() const;
    bool isRagged() const;
    // A space where the row is too short.
    std::string_view at(Point point) const;
    // How many cells have each name.
    std::vector<std::size_t> counts() const;
    // Whether it has enough rows and few enough different tokens to be a maze or a level.
    bool isPlausible() const;

    std::string title;
    // The lines of the text that it takes up, from 0. Both are 0 if they are not known.
    std::size_t firstLine = 0;
    std::size_t endLine = 0;
    bool mayLackRows = false;
    bool isDrawn = false;           // Its cells are the characters of its rows, and not fields.
    bool hasTab = false;            // Among its characters, where it could be of any width.
    std::optional<Point> strayCell; // The first whose symbol was drawn between two columns.

private:
    std::vector<Row> m_rows;
    std::vector<std::string> m_names;
    std::map<std::string, SymbolId, std::less<>> m_ids;
    std::array<SymbolId, 128> m_asciiIds{}; // The id and one, or 0. It spares most cells the map.
    bool m_hasTooManyNames = false;
};

// The grids that one way of reading a text finds in it.
struct FoundGrids {
    Message form;
    std::vector<TokenGrid> grids = {};
    bool isPlainText = false;
    bool isQuoted = false;
};

} // namespace gridwright
