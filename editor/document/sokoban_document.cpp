#include "editor/document/sokoban_document.h"

namespace gridwright {

void SokobanDocument::setCurrentIndex(int index)
{
    if (index == m_current || index < 0 || index >= levelCount())
        return;
    m_current = index;
    announceLevel();
}

void SokobanDocument::setDetails(const Details& details)
{
    using Command = StrokeCommand<int, Details>;
    pushStroke<Command>({{m_current, {this->details(), details}}},
                        [this](const Command::Edits& edits, bool isForward) {
                            for (const auto& [index, edit] : edits) {
                                editLevel(index).title = edit.value(isForward).title;
                                editLevel(index).author = edit.value(isForward).author;
                            }
                            emit detailsChanged();
                        });
}

std::function<Content()> SokobanDocument::contentSnapshot() const
{
    return [collection = m_collection] { return Content(*collection); };
}

void SokobanDocument::setSquares(const std::map<Point, Square>& squares)
{
    using Command = StrokeCommand<Point, Square>;
    Command::Edits edits;
    for (const auto& [point, square] : squares)
        edits[point] = {board()[point], square};
    pushStroke<Command>(std::move(edits),
                        [this, index = m_current](const Command::Edits& made, bool isForward) {
                            Board& edited = editLevel(index).board;
                            for (const auto& [point, edit] : made)
                                edited[point] = edit.value(isForward);
                            emit boardChanged({}); // One wall can turn a whole room from outside to inside.
                        });
}

void SokobanDocument::resizeBoard(Size size)
{
    if (size == boardSize())
        return;
    undoStack().push(
        new SwapCommand(tr("Resize"), [this, index = m_current, other = resized(board(), size)]() mutable {
            std::swap(editLevel(index).board, other);
            emit boardChanged({});
        }));
}

void SokobanDocument::appendLevel(Level level)
{
    const auto toggle = [this, level = std::move(level), count = levelCount()] {
        std::vector<Level>& levels = m_collection.edit().levels;
        if (levelCount() == count)
            levels.push_back(level);
        else
            levels.pop_back();
        m_current = levelCount() - 1;
        emit levelCountChanged();
        announceLevel();
    };
    undoStack().push(new SwapCommand(tr("Add Level"), toggle));
}

Level& SokobanDocument::editLevel(int index)
{
    setCurrentIndex(index);
    return m_collection.edit().levels[index];
}

void SokobanDocument::announceLevel()
{
    beginStroke(tr("Edit")); // A stroke never spans two levels.
    emit currentLevelChanged();
    emit boardChanged({});
    emit detailsChanged();
}

} // namespace gridwright
