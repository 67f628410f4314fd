#pragma once

#include "editor/render/theme.h"
#include "editor/widgets/live_text.h"

#include <QWidget>

#include <functional>

namespace gridwright {

// Names the colours and signs that are on the board.
class ColourLegend : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        std::function<QImage(int side, const Theme&)> picture;
        LiveText text;
    };

    ColourLegend();

    static Entry entryFor(Mark mark, const LiveText& text, bool pointsBack = true);

    void setEntries(std::vector<Entry> entries);

    // One for each entry, to stand at the end of its row.
    void setCounts(const QStringList& counts);
    const QStringList& counts() const { return m_counts; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const;

    std::vector<Entry> m_entries;
    QStringList m_counts;
};

// A goal, a box, and a box on a goal.
ColourLegend* makeSokobanLegend();

} // namespace gridwright
