#pragma once

#include "editor/canvas/canvas_scene.h"
#include "editor/render/sokoban_painter.h"
#include "editor/watch/sokoban/search_narration.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace gridwright {

class ColourLegend;
class PseudocodeView;
class SavingsTable;

// Chooses a search, the checker's or a textbook's, and shows one step of it: as pseudocode in the panel, in
// words below the canvas, and on the scene with what the search knew.
class SearchView : public QWidget {
    Q_OBJECT

public:
    SearchView();

    // The caller owns it, and keeps it alive as long as it uses this.
    QWidget* footer() const { return m_footer; }
    void showControls(bool areShown);

    // Without a step, each shows the level as it starts.
    void present(CanvasScene& scene, const Board& level, const SearchSample* sample);
    void present(CanvasScene& scene, const Board& level, const textbook::SearchStep* step,
                 const Message& obstacle);
    // Stops the work that only the view wants.
    void rest();

    // Empty while the checker is chosen.
    std::optional<textbook::Method> method() const;
    // Null for all of the checker's.
    const StrategyInfo* strategy() const;

signals:
    void searchChosen();

private:
    QCheckBox* makeRule(const char* name, const Message& text, const Message& help);
    void followChoice();
    void narrate(const SearchNarration& narration);

    SokobanPainter m_painter;
    QComboBox* m_choice;
    QCheckBox* m_skipsDeadSquares;
    QCheckBox* m_skipsFrozenBoxes;
    QLabel* m_strategy;
    PseudocodeView* m_pseudocode;
    SavingsTable* m_savings;
    ColourLegend* m_legend;
    QWidget* m_footer;
    QLabel* m_sentence;
    QLabel* m_counters;
    bool m_showsControls = true;
};

} // namespace gridwright
