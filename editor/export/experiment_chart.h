#pragma once

#include "core/experiments/summary.h"
#include "editor/render/theme.h"

#include <QCoreApplication>
#include <QFont>

class QPainter;

namespace gridwright {

// A box plot for each solver, under the name of each group of mazes. All share one scale from 0.
class ExperimentChart {
    Q_DECLARE_TR_FUNCTIONS(ExperimentChart)

public:
    ExperimentChart(std::vector<Summary> summaries, Measure measure, const QFont& font);

    int height() const;
    void paint(QPainter& painter, int width, const Theme& theme) const;

private:
    struct Frame;

    int rowHeight() const;
    Frame frameFor(int width, const Theme& theme) const;
    void paintScale(QPainter& painter, const Frame& frame) const;
    void paintRow(QPainter& painter, const Frame& frame, const Summary& summary, int top) const;
    bool startsGroup(std::size_t row) const;

    std::vector<Summary> m_summaries;
    Measure m_measure;
    QFont m_font;
};

// Throws unless the name ends in .csv, .svg or .png, and is not that of one of the experiment's mazes.
void requireResultsTarget(const QString& path, const Experiment& experiment);

// The file's bytes: all trials as CSV, or the chart as a picture.
std::string resultsFileOf(const QString& path, const Experiment& experiment, const std::vector<Trial>& trials,
                          Measure measure);

} // namespace gridwright
