#pragma once

#include "core/checker/checker.h"
#include "editor/canvas/canvas_scene.h"
#include "editor/render/sokoban_painter.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace gridwright {

class ColourLegend;

// Shows one position of a search: in words in the panel, and on the scene with what the search knew of it.
class SearchView : public QWidget {
    Q_OBJECT

public:
    SearchView();

    // Without a sample, it shows the level as it starts.
    void present(CanvasScene& scene, const Board& level, const SearchSample* sample);

    // Null for all of them.
    const StrategyInfo* strategy() const;

signals:
    void strategyChosen();

private:
    void describe(const SearchSample* sample);

    SokobanPainter m_painter;
    QComboBox* m_choice;
    QLabel* m_strategy;
    QLabel* m_effort;
    QLabel* m_outcome;
    ColourLegend* m_legend;
};

} // namespace gridwright
