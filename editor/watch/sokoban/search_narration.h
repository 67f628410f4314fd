#pragma once

#include "core/checker/checker.h"
#include "core/textbook/textbook_search.h"
#include "core/trace/algorithm_info.h"

#include <QString>

// The pseudocode of the Sokoban searches, and their steps in words.
namespace gridwright {

struct SearchNarration {
    std::optional<int> line = {};
    QString sentence = {};
    QString counters = {};
};

std::vector<PseudocodeLine> checkerPseudocode();
SearchNarration narrationOf(const SearchSample& sample);

std::vector<PseudocodeLine> textbookPseudocode(textbook::Method method);
SearchNarration narrationOf(const textbook::SearchStep& step, textbook::Method method);

} // namespace gridwright
