#pragma once

#include "app/gui/pages/page.h"

namespace gridwright {

class CollectionCheck;
class CollectionTable;
class DesignPanel;
class LevelCommands;
class PlayerRecord;
class SavedGameList;
class SolutionOptimiser;
class SquareLocks;
class SokobanDocument;
class SokobanWatchMode;
class SolvabilityCheck;

class SokobanPage : public Page {
    Q_OBJECT

public:
    explicit SokobanPage(std::unique_ptr<Document> sokobanDocument);

    // Switches to Watch.
    SokobanWatchMode& watchMode();

    const SolvabilityCheck& check() const { return *m_check; }

    QList<QAction*> levelActions() const override;
    QString status() const override;
    void testSolvability() override;
    void cancel() override;
    bool hasUnkeptResults() const override;
    void keepResults() override;

private:
    std::unique_ptr<Mode> makeDrawMode();
    std::unique_ptr<Mode> makePlayMode();
    void addSolutionActions();
    void addCollectionControls();
    void followCheck();

    SokobanDocument& m_levels;
    PlayerRecord* m_record;
    SquareLocks* m_locks;
    SolvabilityCheck* m_check;
    SolutionOptimiser* m_optimiser;
    CollectionCheck* m_collectionCheck;
    DesignPanel* m_design = nullptr;
    SavedGameList* m_savedGames = nullptr;
    SokobanWatchMode* m_watchMode = nullptr;
    QList<QAction*> m_solutionActions;
    QList<QAction*> m_collectionActions;
};

} // namespace gridwright
