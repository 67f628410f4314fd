#include "editor/document/sokoban_document.h"

#include "core/sokoban/editing.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

namespace gridwright {

namespace {

// Swaps `count` elements of `all` with however many `aside` holds.
template <typename T>
void exchangeRange(std::vector<T>& all, int index, std::size_t count, std::vector<T>& aside)
{
    const auto first = all.begin() + index;
    const auto last = first + static_cast<std::ptrdiff_t>(count);
    std::vector<T> taken(std::make_move_iterator(first), std::make_move_iterator(last));
    all.insert(all.erase(first, last), std::make_move_iterator(aside.begin()),
               std::make_move_iterator(aside.end()));
    aside = std::move(taken);
}

template <typename T>
void permute(std::vector<T>& all, const std::vector<int>& order)
{
    std::vector<T> moved;
    moved.reserve(all.size());
    for (const int index : order)
        moved.push_back(std::move(all[index]));
    all = std::move(moved);
}

std::vector<int> inverseOf(const std::vector<int>& order)
{
    std::vector<int> inverse(order.size());
    for (int place = 0; const int index : order)
        inverse[index] = place++;
    return inverse;
}

} // namespace

SokobanDocument::SokobanDocument(Collection collection) : m_collection(std::move(collection))
{
    while (m_idsIssued < levelCount())
        m_ids.push_back(LevelId{m_idsIssued++});
}

std::optional<int> SokobanDocument::indexOf(LevelId id) const
{
    const auto found = std::ranges::find(m_ids, id);
    return found == m_ids.end() ? std::nullopt : std::optional(static_cast<int>(found - m_ids.begin()));
}

void SokobanDocument::setCurrentIndex(int index)
{
    if (index == m_current || index < 0 || index >= levelCount())
        return;
    m_current = index;
    announceLevel();
}

std::vector<int> SokobanDocument::selection() const
{
    std::vector<int> indices;
    for (int index = 0; index < levelCount() && !m_selection.empty(); ++index) {
        if (m_selection.contains(m_ids[index]))
            indices.push_back(index);
    }
    return indices.empty() ? std::vector{m_current} : indices;
}

void SokobanDocument::select(const std::vector<int>& indices)
{
    std::set<LevelId> chosen;
    for (const int index : indices.size() > 1 ? std::span(indices) : std::span<const int>())
        chosen.insert(m_ids[index]);
    if (std::exchange(m_selection, chosen) != chosen)
        emit selectionChanged();
}

std::function<Content()> SokobanDocument::contentSnapshot() const
{
    return [collection = m_collection] { return Content(*collection); };
}

Metadata SokobanDocument::metadata() const
{
    return {level().notes, {m_collection->title, m_collection->author}, m_collection->notes};
}

void SokobanDocument::setDetails(const Details& details)
{
    pushValue(this->details(), details, [this, index = m_current](const Details& value) {
        editLevel(index).title = value.title;
        editLevel(index).author = value.author;
        emit detailsChanged();
    });
}

void SokobanDocument::setMetadata(const Metadata& metadata)
{
    pushValue(this->metadata(), metadata, [this, index = m_current](const Metadata& value) {
        editLevel(index).notes = value.levelNotes;
        Collection& collection = m_collection.edit();
        collection.title = value.collection.title;
        collection.author = value.collection.author;
        collection.notes = value.collectionNotes;
        emit detailsChanged();
    });
}

void SokobanDocument::setBoard(Board board, Point shift)
{
    if (shift != Point{})
        emit boardShifted(shift);
    pushValue(this->board(), std::move(board), [this, index = m_current](const Board& value) {
        editLevel(index).board = value;
        emit boardChanged({}); // One wall can turn a whole room from outside to inside.
    });
}

void SokobanDocument::replaceBoard(Board board, const QString& undoName)
{
    beginStroke(undoName);
    setBoard(std::move(board));
}

void SokobanDocument::turnLevel(Turn turn, const QString& undoName)
{
    beginStroke(undoName);
    pushValue(level(), turned(level(), turn), [this, index = m_current](const Level& value) {
        editLevel(index) = value;
        emit boardChanged({});
    });
}

void SokobanDocument::keepSolutions(const std::map<int, Solution>& solutions)
{
    std::map<int, std::vector<MoveRecord>> changed;
    for (const auto& [index, solution] : solutions) {
        if (Level level = m_collection->levels[index]; isNewBest(level, solution)) {
            storeSolution(level, solution);
            changed[index] = std::move(level.records);
        }
    }
    if (changed.empty())
        return;
    const QString name = changed.size() == 1 ? tr("Keep Solution") : tr("Keep Solutions");
    undoStack().push(new SwapCommand(name, [this, others = std::move(changed), isFirstTime = true]() mutable {
        // An undo shows what it changes. The optimiser, finishing in the background, does not.
        if (!std::exchange(isFirstTime, false) && !others.contains(m_current))
            setCurrentIndex(others.begin()->first);
        for (auto& [index, records] : others)
            std::swap(m_collection.edit().levels[index].records, records);
        emit recordsChanged();
    }));
}

void SokobanDocument::addLevels(std::vector<Level> levels, const QString& undoName)
{
    const bool replaces = levelCount() == 1 && undoStack().count() == 0 && level() == blankLevel() &&
                          levels.front() != blankLevel();
    exchangeLevels(replaces ? 0 : m_current + 1, std::move(levels), replaces ? 1 : 0, undoName);
}

void SokobanDocument::appendLevels(std::vector<Level> levels, const QString& undoName)
{
    exchangeLevels(levelCount(), std::move(levels), 0, undoName);
}

// They are gathered where the first of them stands, and then go in one piece.
void SokobanDocument::removeLevels(const std::vector<int>& indices)
{
    const QString name = indices.size() == 1 ? tr("Delete Level") : tr("Delete Levels");
    std::vector<int> order(indices.front());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::copy(indices, std::back_inserter(order));
    std::ranges::set_difference(std::views::iota(indices.front(), levelCount()), indices,
                                std::back_inserter(order));
    undoStack().beginMacro(name);
    reorder(std::move(order), name);
    exchangeLevels(indices.front(), {}, static_cast<int>(indices.size()), name);
    undoStack().endMacro();
}

void SokobanDocument::moveLevel(int from, int to)
{
    if (to < 0 || to >= levelCount())
        return;
    std::vector<int> order(levelCount());
    std::iota(order.begin(), order.end(), 0);
    order.erase(order.begin() + from);
    order.insert(order.begin() + to, from);
    reorder(std::move(order), tr("Move Level"));
}

void SokobanDocument::reorder(std::vector<int> order, const QString& undoName)
{
    if (std::ranges::is_sorted(order))
        return;
    undoStack().push(
        new SwapCommand(undoName, [this, order = std::move(order), shown = currentId()]() mutable {
            permute(m_collection.edit().levels, order);
            permute(m_ids, order);
            order = inverseOf(order);
            m_current = *indexOf(shown);
            emit levelsRearranged();
            announceLevel();
        }));
}

void SokobanDocument::replaceLevels(std::map<int, Level> levels, const QString& undoName)
{
    std::erase_if(levels,
                  [this](const auto& entry) { return entry.second == m_collection->levels[entry.first]; });
    if (levels.empty())
        return;
    undoStack().push(
        new SwapCommand(undoName, [this, others = std::move(levels), shown = m_current]() mutable {
            for (auto& [index, level] : others)
                std::swap(m_collection.edit().levels[index], level);
            m_current = shown;
            emit levelsReplaced();
            announceLevel();
            emit recordsChanged();
        }));
}

Level& SokobanDocument::editLevel(int index)
{
    setCurrentIndex(index);
    return m_collection.edit().levels[index];
}

void SokobanDocument::exchangeLevels(int index, std::vector<Level> levels, int removed,
                                     const QString& undoName)
{
    std::vector<LevelId> ids;
    while (ids.size() < levels.size())
        ids.push_back(LevelId{m_idsIssued++});
    auto exchange = [this, index, ids, levels = std::move(levels), count = static_cast<std::size_t>(removed),
                     other = index]() mutable {
        const std::size_t added = levels.size();
        exchangeRange(m_collection.edit().levels, index, count, levels);
        exchangeRange(m_ids, index, count, ids);
        count = added;
        other = std::exchange(m_current, std::min(added > 0 ? index : other, levelCount() - 1));
        emit levelsRearranged();
        announceLevel();
    };
    undoStack().push(new SwapCommand(undoName, std::move(exchange)));
}

void SokobanDocument::announceLevel()
{
    beginStroke(tr("Edit")); // A stroke never spans two levels.
    if (!m_selection.contains(currentId()))
        m_selection.clear();
    emit currentLevelChanged();
    emit selectionChanged();
    emit boardChanged({});
    emit detailsChanged();
}

} // namespace gridwright
