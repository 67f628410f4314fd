#pragma once

#include "editor/canvas/game_display.h"
#include "editor/canvas/mode.h"
#include "editor/canvas/playback_control.h"
#include "editor/sokoban_design/solvability_check.h"
#include "editor/watch/sokoban/solution_playback.h"
#include "editor/watch/sokoban/textbook_playback.h"

class QPlainTextEdit;

namespace gridwright {

class GeneratorView;
class SearchView;
class SolutionOptimiser;
class SolutionsPanel;

// A Sokoban level's Watch mode. It plays back the solution, the search for it, or the making of
// a new level.
class SokobanWatchMode : public Mode {
    Q_OBJECT

public:
    SokobanWatchMode(SokobanDocument& document, SolvabilityCheck& check, SolutionOptimiser& optimiser,
                     CanvasScene& scene);

    PlaybackControl* playbackControl() override { return &m_control; }
    QList<QAction*> commands() const override { return {m_showSolution, m_showSearch, m_showGenerator}; }
    QWidget* makeFooter() override;
    void setPresented(bool isPresented) override;
    bool hasLessonInPanel() const override { return showsSearch(); }
    void leave() override;
    bool cancel() override;
    QString status() const override { return m_check.summary(); }

    void showSolution() { m_showSolution->trigger(); }
    void showGenerator() { m_showGenerator->trigger(); }
    bool isGenerating() const;
    bool showsSearch() const { return m_showSearch->isChecked(); }

protected:
    void present() override;

private:
    void announceWatching();
    bool showsTextbook() const;
    void startPlayback();
    void dropTextbook();
    void followCheck();
    void chooseSubject();
    void followPlayback();
    void followSolution();
    // The sample or the draft under the playhead.
    const void* currentState() const;

    const SokobanDocument& m_document;
    SolvabilityCheck& m_check;
    GameDisplay m_display;
    PlaybackControl m_control;
    std::unique_ptr<SolutionPlayback> m_solution;
    std::unique_ptr<TextbookPlayback> m_textbook;
    QAction* m_showSolution;
    QAction* m_showSearch;
    QAction* m_showGenerator;
    QWidget* m_verdict;
    SolutionsPanel* m_solutions;
    GeneratorView* m_generator;
    QPlainTextEdit* m_moves;
    SearchView* m_searchView;
    QWidget* m_legend;
    QWidget* m_subjects = nullptr;
    bool m_isPresented = false;
    const void* m_shownState = nullptr;
};

} // namespace gridwright
