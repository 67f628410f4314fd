#pragma once

#include "editor/sokoban_collection/collection_check.h"

#include <QAbstractTableModel>

namespace gridwright {

// A row for each level, with what is known of it. It sorts itself, and only when it is told to, so that rows
// stand still while results come in.
class CollectionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Column : std::uint8_t { Number, Title, Boxes, Verdict, Moves, Pushes, Time, Original, Stored };

    CollectionModel(const SokobanDocument& document, const CollectionCheck& check, QObject* parent);

    int levelAt(int row) const { return m_levels[row]; }
    int rowOf(int level) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    // Empty cells go last either way.
    void sort(int column, Qt::SortOrder order) override;

private:
    QVariant valueOf(int level, Column column) const;
    QVariant storedCountsOf(int level) const;

    const SokobanDocument& m_document;
    const CollectionCheck& m_check;
    std::vector<int> m_levels;
    mutable std::map<LevelId, QVariant> m_storedCounts; // Each takes a replay.
};

} // namespace gridwright
