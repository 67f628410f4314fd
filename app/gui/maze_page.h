#pragma once

#include "app/gui/page.h"

namespace gridwright {

class MazeStudio;

class MazePage : public Page {
    Q_OBJECT

public:
    explicit MazePage(std::unique_ptr<Document> mazeDocument);

    // Switches to Watch.
    MazeStudio& watch();

    void testSolvability() override;
    void whenSettled(const std::function<void()>& action) override;
    void cancel() override;

private:
    MazeStudio* m_studio = nullptr;
};

} // namespace gridwright
