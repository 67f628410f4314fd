#pragma once

#include "core/jobs/job.h"
#include "editor/document/copy_on_write.h"
#include "editor/model_view/model_scene.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolBar;

namespace gridwright {

class OrbitView;

// A maze in 3D, with a bar to choose the floor and to show the route. It builds the model on a worker, and
// only while it is in sight.
class ModelPane : public QWidget {
    Q_OBJECT

public:
    using Source = std::function<CopyOnWrite<Maze>()>;

    explicit ModelPane(Source source);

    OrbitView& view() const { return *m_view; }

    // Adds a button that unfolds the model's settings.
    void offerSettings();

    // Call it when the maze has changed.
    void rebuild();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Built {
        SharedModel maze;
        SharedModel endpoints;
        SharedModel route;
        Bounds bounds;
        GridSpec grid;
        int startFloor;
        float wallHeight;
        Message remark;
    };

    static Built build(const Maze& maze, const ModelSettings& settings, const std::stop_token& stop);
    void start();
    void take(Built built);
    void showBuilt();

    Source m_source;
    QToolBar* m_bar;
    QComboBox* m_floor;
    QAction* m_floorEntry; // The bar's handle on that list.
    QAction* m_route;
    OrbitView* m_view;
    QLabel* m_remark;
    Job<Built> m_building;
    std::optional<Built> m_built;
    bool m_isStale = true;
};

} // namespace gridwright
