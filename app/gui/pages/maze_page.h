#pragma once

#include "app/gui/pages/page.h"

namespace gridwright {

class MazeDocument;
class MazePlayMode;
class MazeWatchMode;
class ModelPane;

class MazePage : public Page {
    Q_OBJECT

public:
    explicit MazePage(std::unique_ptr<Document> mazeDocument);

    // Switches to Watch.
    MazeWatchMode& watchMode();

    // In Draw and Watch, that is the model beside the canvas. In Play, it is the marble run.
    bool isIn3d() const;
    void setIn3d(bool isIn3d);

    QList<QAction*> levelActions() const override { return Page::levelActions() << m_copyCommand; }
    void testSolvability() override;
    void cancel() override;

private:
    void addCopyCommand(const MazeDocument& maze);
    void showModelPane();

    MazeWatchMode* m_watchMode = nullptr;
    MazePlayMode* m_playMode = nullptr;
    ModelPane* m_modelPane = nullptr; // Made when first shown.
    bool m_wantsModelPane = false;
    QAction* m_copyCommand = nullptr;
};

} // namespace gridwright
