#pragma once

#include "editor/watch/maze/worklist_rows.h"

#include <QAbstractScrollArea>

namespace gridwright {

// Lists a run's stack, queue or heap in the order of taking, below the entry that was taken last. It works
// out only the rows in sight, where an item view would lay out all of them in every frame.
class WorklistView : public QAbstractScrollArea {
    Q_OBJECT

public:
    WorklistView();

    // Call it after every move of the playhead. The run must live until the next call.
    void setRows(std::optional<WorklistRows> rows);
    // Marks the entry at this place on the board, and brings it into sight.
    void pointAt(std::optional<WorklistItem> item);

    std::optional<int> markedRow() const { return m_marked; }
    // In the viewport. Row -1 is the one that was taken.
    QRect rectOf(int row) const;

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

signals:
    void entryPointedAt(std::optional<gridwright::WorklistItem> item);

protected:
    bool viewportEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    int rowHeight() const;
    int rowsInSight() const;
    void fetchRows();
    std::vector<int> columnEnds() const;
    void paintRow(QPainter& painter, int index, const WorklistRows::Row& row,
                  const std::vector<int>& ends) const;

    std::optional<WorklistRows> m_rows;
    QString m_heading;
    QStringList m_numberNames;
    std::map<int, WorklistRows::Row> m_shown; // By row.
    std::optional<WorklistItem> m_pointed;
    std::optional<int> m_marked;
};

} // namespace gridwright
