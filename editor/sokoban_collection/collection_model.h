#pragma once

#include "editor/sokoban_collection/collection_check.h"

#include <QAbstractTableModel>

namespace gridwright {

// A row for each level, with what is known of it. It sorts itself, and only when it is told to, so that rows
// stand still while results come in.
class CollectionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Column : std::uint8_t {
        Number,
        Title,
        Boxes,
        Verdict,
        Band,
        Twists,
        Moves,
        Pushes,
        Time,
        Original,
        Stored,
        Won,
        BoxLines,
        BoxChanges
    };

    CollectionModel(SokobanDocument& document, const CollectionCheck& check, QObject* parent);

    int levelAt(int row) const { return m_levels[row]; }
    const std::vector<int>& levels() const { return m_levels; }
    std::vector<int> rowsOf(const std::vector<int>& levels) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    // Empty cells go last either way.
    void sort(int column, Qt::SortOrder order) override;

private:
    QVariant valueOf(int level, Column column) const;
    QVariant textOf(int level, Column column) const;
    QVariant countsOf(int level, Column column) const;

    SokobanDocument& m_document;
    const CollectionCheck& m_check;
    std::vector<int> m_levels;
    mutable std::map<LevelId, std::map<Column, QVariant>> m_counts; // Each takes a replay.
};

} // namespace gridwright
