#pragma once

#include "core/base/symmetry.h"
#include "editor/document/copy_on_write.h"
#include "editor/document/document.h"

#include <set>

namespace gridwright {

// Follows a level through edits and reordering, for as long as its document is open.
enum class LevelId : std::int64_t {};

inline std::size_t qHash(LevelId id, std::size_t seed = 0)
{
    return ::qHash(static_cast<qint64>(id), seed);
}

// What is written about a level or a collection, besides a level's title and author.
struct Metadata {
    Notes levelNotes;
    Details collection;
    Notes collectionNotes;

    friend bool operator==(const Metadata&, const Metadata&) = default;
};

// A collection, with one of its levels current. Edits go to that level, and undoing one returns to it.
class SokobanDocument : public Document {
    Q_OBJECT

public:
    // The collection must hold a level.
    explicit SokobanDocument(Collection collection);

    const Collection& collection() const { return *m_collection; }
    CopyOnWrite<Collection> snapshot() const { return m_collection; }
    int levelCount() const { return static_cast<int>(m_collection->levels.size()); }
    const std::vector<LevelId>& ids() const { return m_ids; }

    // Empty for a level that has been deleted.
    std::optional<int> indexOf(LevelId id) const;

    int currentIndex() const { return m_current; }
    LevelId currentId() const { return m_ids[m_current]; }
    void setCurrentIndex(int index);
    // In order. They are what the commands on levels work on: the current one, unless several are chosen.
    std::vector<int> selection() const;
    void select(const std::vector<int>& indices);

    const Level& level() const { return m_collection->levels[m_current]; }
    const Board& board() const { return level().board; }

    Kind kind() const override { return Kind::Sokoban; }
    Size boardSize() const override { return board().size(); }
    std::string title() const override
    {
        return m_collection->title.empty() && levelCount() == 1 ? level().title : m_collection->title;
    }
    Details details() const override { return {level().title, level().author}; }
    std::function<Content()> contentSnapshot() const override;
    Message lossesIn(const Format& format) const override { return format.collectionLosses(*m_collection); }
    Metadata metadata() const;

    // These three are part of a stroke. `shift` is how far growth has moved the squares that were there.
    void setDetails(const Details& details) override;
    void setMetadata(const Metadata& metadata);
    void setBoard(Board board, Point shift = {});

    // The rest are each one undo entry.
    void replaceBoard(Board board, const QString& undoName);
    void turnLevel(Turn turn, const QString& undoName);
    // By index. Only those that beat what their level has stored are kept.
    void keepSolutions(const std::map<int, Solution>& solutions);

    // After the current level, and the first becomes current. They take the place of an untouched new
    // document's.
    void addLevels(std::vector<Level> levels, const QString& undoName);
    // Each after the last of the collection.
    void appendLevels(std::vector<Level> levels, const QString& undoName);
    // The indices are in order, and another level must be left.
    void removeLevels(const std::vector<int>& indices);
    void moveLevel(int from, int to);
    // `order` lists every present index, as the levels shall stand.
    void reorder(std::vector<int> order, const QString& undoName);
    // By index. The current level stays current.
    void replaceLevels(std::map<int, Level> levels, const QString& undoName);

signals:
    // Each is followed by boardChanged() and detailsChanged().
    void levelsRearranged();
    void currentLevelChanged();

    // Of any level.
    void recordsChanged();
    // Any of the boards may have changed. It is followed by the other signals for the current level.
    void levelsReplaced();
    void selectionChanged();

private:
    Level& editLevel(int index);
    void exchangeLevels(int index, std::vector<Level> levels, int removed, const QString& undoName);
    void announceLevel();

    CopyOnWrite<Collection> m_collection;
    std::vector<LevelId> m_ids;
    std::int64_t m_idsIssued = 0;
    int m_current = 0;
    std::set<LevelId> m_selection; // Empty unless several are chosen.
};

} // namespace gridwright
