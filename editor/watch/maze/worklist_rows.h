#pragma once

#include "editor/watch/maze/run_group.h"

#include <QCoreApplication>
#include <QStringList>

namespace gridwright {

// A run's stack, queue or heap at the playhead, as the texts of a table.
class WorklistRows {
    Q_DECLARE_TR_FUNCTIONS(WorklistRows)

public:
    enum class Change : std::uint8_t { None, Left, Entered, Improved };
    struct Row {
        WorklistItem item;
        QStringList columns; // Its name, and then its numbers.
        Change change = Change::None;
        QString remark = {};
    };

    // With `hidesOrder` they stand as on the board, so that the class has something to work out.
    WorklistRows(const RunGroup::Member& member, bool hidesOrder);

    QString heading() const;
    QStringList numberNames() const;
    int count() const;
    // The entry that was taken last, while its round lasts.
    std::optional<Row> taken() const;
    std::vector<Row> rows(int first, int most) const;
    // The first that is this cell, or one of its walls.
    std::optional<int> indexOf(WorklistItem item) const;

private:
    std::vector<WorklistEntry> entries(std::size_t most) const;
    Row rowFor(const WorklistEntry& entry) const;

    const RunSpec& m_spec;
    const Planes& m_planes;
    WorklistChanges m_changes;
    bool m_hidesOrder;
};

} // namespace gridwright
