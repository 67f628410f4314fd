#pragma once

#include "editor/document/copy_on_write.h"
#include "editor/document/document.h"

namespace gridwright {

// A collection, with one of its levels current. Edits go to that level, and undoing one returns to it.
class SokobanDocument : public Document {
    Q_OBJECT

public:
    // The collection must hold a level.
    explicit SokobanDocument(Collection collection) : m_collection(std::move(collection)) {}

    const Collection& collection() const { return *m_collection; }
    int levelCount() const { return static_cast<int>(m_collection->levels.size()); }
    int currentIndex() const { return m_current; }
    void setCurrentIndex(int index);
    const Level& level() const { return m_collection->levels[m_current]; }
    const Board& board() const { return level().board; }

    Kind kind() const override { return Kind::Sokoban; }
    Size boardSize() const override { return board().size(); }
    Details details() const override { return {level().title, level().author}; }
    void setDetails(const Details& details) override;
    std::function<Content()> contentSnapshot() const override;

    void setSquares(const std::map<Point, Square>& squares);
    void resizeBoard(Size size);
    void appendLevel(Level level);

signals:
    // Each is followed by boardChanged() and detailsChanged().
    void levelCountChanged();
    void currentLevelChanged();

private:
    Level& editLevel(int index);
    void announceLevel();

    CopyOnWrite<Collection> m_collection;
    int m_current = 0;
};

} // namespace gridwright
