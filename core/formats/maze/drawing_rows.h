#pragma once

#include "core/base/error.h"
#include "core/formats/format.h"

namespace gridwright {

// The rows of one drawing in a file, without indentation. Whatever it throws names the line.
class DrawingRows {
public:
    // They are the lines from index `first` up to `end`, less blank ones at either end. There must be
    // `count`.
    DrawingRows(Source& source, std::size_t first, std::size_t end, int count);

    void requireLength(int index, int length) const;

    // It must have this length. Reading it is progress.
    std::string_view row(int index, int length) const;

    // Returns the symbol's place among those allowed.
    std::size_t symbolAt(int index, std::string_view row, int column, std::string_view allowed) const
    {
        const std::size_t place = allowed.find(row[column]);
        if (place == std::string_view::npos)
            refuseSymbol(index, row, column, allowed);
        return place;
    }

    Error fault(int index, Message cause) const;

private:
    [[noreturn]] void refuseSymbol(int index, std::string_view row, int column,
                                   std::string_view allowed) const;

    Source& m_source;
    Lines m_lines;
    std::size_t m_first;
};

} // namespace gridwright
