#pragma once

#include "app/gui/page.h"

namespace gridwright {

class MazeDocument;
class MazeStudio;

class MazePage : public Page {
    Q_OBJECT

public:
    explicit MazePage(std::shared_ptr<Document> mazeDocument);

    // Switches to Watch.
    MazeStudio& watch();

    QList<QAction*> levelActions() const override { return Page::levelActions() << m_copyCommand; }
    void testSolvability() override;
    void cancel() override;

private:
    void addCopyCommand(const MazeDocument& maze);

    MazeStudio* m_studio = nullptr;
    QAction* m_copyCommand = nullptr;
};

} // namespace gridwright
