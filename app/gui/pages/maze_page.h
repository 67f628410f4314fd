#pragma once

#include "app/gui/pages/page.h"

namespace gridwright {

class MazeDocument;
class MazeWatchMode;

class MazePage : public Page {
    Q_OBJECT

public:
    explicit MazePage(std::unique_ptr<Document> mazeDocument);

    // Switches to Watch.
    MazeWatchMode& watchMode();

    QList<QAction*> levelActions() const override { return Page::levelActions() << m_copyCommand; }
    void testSolvability() override;
    void cancel() override;

private:
    void addCopyCommand(const MazeDocument& maze);

    MazeWatchMode* m_watchMode = nullptr;
    QAction* m_copyCommand = nullptr;
};

} // namespace gridwright
