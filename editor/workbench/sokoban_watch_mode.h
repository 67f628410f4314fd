#pragma once

#include "editor/canvas/game_display.h"
#include "editor/canvas/mode.h"
#include "editor/canvas/transport.h"
#include "editor/workbench/solution_playback.h"
#include "editor/workbench/solvability_check.h"

class QPlainTextEdit;

namespace gridwright {

class SearchView;

// A Sokoban level's Watch mode. The transport moves through the solution, or through the search for it.
class SokobanWatchMode : public Mode {
    Q_OBJECT

public:
    SokobanWatchMode(const SokobanDocument& document, SolvabilityCheck& check, CanvasScene& scene);

    Transport* transport() override { return &m_transport; }
    QList<QAction*> commands() const override { return {m_showSolution, m_showSearch}; }
    QString status() const override { return m_check.summary(); }

    void playSolution();
    bool showsSearch() const { return m_showSearch->isChecked(); }

protected:
    void present() override;

private:
    void followCheck();
    void chooseSubject();
    void followSolution();

    const SokobanDocument& m_document;
    SolvabilityCheck& m_check;
    GameDisplay m_display;
    Transport m_transport;
    std::unique_ptr<SolutionPlayback> m_solution;
    QAction* m_showSolution;
    QAction* m_showSearch;
    QPlainTextEdit* m_moves;
    SearchView* m_searchView;
    QWidget* m_legend;
    const SearchSample* m_shownSample = nullptr;
};

} // namespace gridwright
