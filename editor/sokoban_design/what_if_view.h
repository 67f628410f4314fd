#pragma once

#include "core/designer/what_if.h"
#include "editor/canvas/annotation.h"
#include "editor/document/square_locks.h"
#include "editor/sokoban_design/solvability_check.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace gridwright {

class PreviewList;

// While it is in sight, it tries edits of a solvable level in the background, maps their effects on the board
// and lists those that make the level harder.
class WhatIfView : public QWidget {
    Q_OBJECT

public:
    WhatIfView(SokobanDocument& document, SolvabilityCheck& check, SquareLocks& locks);

    Annotation annotation() const;
    bool isMapComplete() const { return m_stages >= 1; }

signals:
    void annotationChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Report {
        std::map<std::size_t, EditOutcome> outcomes;
        double stages = 0;
    };

    static Nothing tryAll(const Board& level, const std::set<Point>& locked,
                          const JobContext<Report>& context);
    void forget();
    void start();
    void receive(Report report);
    void listHarder();
    void showState();
    void apply(int row);
    Markers map() const;

    SokobanDocument& m_document;
    SolvabilityCheck& m_check;
    SquareLocks& m_locks;
    Job<Nothing, Report> m_job;
    std::optional<Rating> m_original; // Empty until the work has begun.
    std::map<std::size_t, EditOutcome> m_outcomes;
    std::vector<EditOutcome> m_harder; // Those in the list.
    double m_stages = 0;
    QTimer m_nextShowing;
    QProgressBar* m_bar;
    PreviewList* m_list;
    QLabel* m_advice;
};

} // namespace gridwright
