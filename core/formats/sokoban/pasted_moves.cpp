#include "core/formats/sokoban/pasted_moves.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/sokoban/run_length.h"
#include "core/sokoban/lurd.h"

#include <algorithm>

namespace gridwright {

std::vector<Move> movesIn(std::string_view text)
{
    std::string letters;
    for (std::string_view line : split(text, '\n')) {
        line = line.substr(line.find(':') + 1); // As in "Solution: rrU". Without a colon, that is 0.
        if (holdsOnly(line, "lurdLURD0123456789()* \t\r") && (!letters.empty() || holdsAny(line, "lurdLURD")))
            std::ranges::copy_if(line, std::back_inserter(letters),
                                 [](char letter) { return letter > ' ' && letter != '*'; });
        else if (!letters.empty())
            break;
    }
    std::vector<Move> moves;
    for (const char letter : RunLengthExpander().expand(letters).value_or("")) {
        if (const auto move = moveOf(letter))
            moves.push_back(*move);
    }
    if (moves.empty())
        throw Error(phrase("Files", "No moves were found. They are written with the letters l, u, r and d."));
    return moves;
}

} // namespace gridwright
