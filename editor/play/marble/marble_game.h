#pragma once

#include "core/jobs/job.h"
#include "core/marble/marble_run.h"
#include "editor/document/maze_document.h"
#include "editor/model_view/model_scene.h"

namespace gridwright {

// Marble runs through a document's maze and the later mazes of its series, and the best time in each. It has
// no clock of its own. The document never changes, and an edit of it starts the game afresh.
class MarbleGame : public QObject {
    Q_OBJECT

public:
    MarbleGame(const MazeDocument& document, QObject* parent);

    // Builds the course on a worker, unless there is one or it has failed.
    void prepare();
    void restart();
    void goToNextMaze();

    // Lets this much time pass, with this push on the marble.
    void advance(double seconds, Vector2 push);
    // It takes the other way where that is the only one.
    void takeLift(bool prefersUp);

    // Null until the course is built.
    const MarbleRun* run() const { return m_run.get(); }
    // Why there is none. Empty while it is being built.
    const Message& failure() const { return m_failure; }

    // These need a run.
    const std::vector<SharedModel>& scenery() const { return m_built->scenery; }
    const Bounds& bounds() const { return m_built->bounds; }
    std::optional<double> bestSeconds() const { return m_best; }
    bool isNewBest() const { return m_isNewBest; }
    bool lastLiftWentUp() const { return m_lastLiftWentUp; }

signals:
    // There is a new run, or none.
    void runChanged();
    void advanced();
    void arrived();

private:
    struct Built {
        std::shared_ptr<const Course> course;
        std::vector<SharedModel> scenery;
        Bounds bounds;
        QByteArray bestTimeKey;
    };

    static Built build(const Maze& maze, const ModelSettings& settings, const std::stop_token& stop);
    void dropCourse();
    void keepTime();

    const MazeDocument& m_document;
    std::uint64_t m_mazesLater = 0;
    Job<Built> m_building;
    std::optional<Built> m_built;
    Message m_failure;
    std::unique_ptr<MarbleRun> m_run;
    std::optional<double> m_best;
    bool m_isNewBest = false;
    bool m_lastLiftWentUp = true;
};

} // namespace gridwright
