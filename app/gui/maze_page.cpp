#include "app/gui/maze_page.h"

#include "editor/play/maze_play_mode.h"
#include "editor/studio/maze_studio.h"
#include "editor/studio/route_badge.h"
#include "editor/tools/maze_draw_mode.h"
#include "editor/widgets/controls.h"

namespace gridwright {

MazePage::MazePage(std::unique_ptr<Document> mazeDocument) : Page(std::move(mazeDocument))
{
    auto& maze = dynamic_cast<MazeDocument&>(document());
    auto draw = std::make_unique<MazeDrawMode>(maze, scene());
    auto studio = std::make_unique<MazeStudio>(maze, scene());
    m_studio = studio.get();

    QPushButton* test = makePrimaryButton("testSolvability", tr("Test Solvability"),
                                          tr("Find a shortest route, or show that there is none"));
    connect(test, &QPushButton::clicked, this, &MazePage::testSolvability);
    draw->addToPanel(new RouteBadge(maze, draw->panel()));
    draw->addToPanel(test);
    setModes(std::move(draw), std::move(studio), std::make_unique<MazePlayMode>(maze, scene()));
}

MazeStudio& MazePage::watch()
{
    setMode(ModeId::Watch);
    return *m_studio;
}

void MazePage::testSolvability()
{
    // Draw already shows what is wrong, and is where it can be mended.
    if (modeId() != ModeId::Draw || problemsOf(dynamic_cast<MazeDocument&>(document()).maze()).empty())
        watch().testSolvability();
}

void MazePage::whenSettled(const std::function<void()>& action)
{
    if (modeId() == ModeId::Watch)
        m_studio->afterGenerating(action);
    else
        action();
}

void MazePage::cancel()
{
    if (!mode().cancel())
        m_studio->stop();
}

} // namespace gridwright
