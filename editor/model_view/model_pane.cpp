#include "editor/model_view/model_pane.h"

#include "core/model/layout.h"
#include "core/model/own_tiles.h"
#include "core/pathfinders/pathfinder.h"
#include "core/trace/recorder.h"
#include "editor/model_view/model_form.h"
#include "editor/model_view/orbit_view.h"
#include "editor/model_view/props.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/remembered.h"

#include <QComboBox>

namespace gridwright {

ModelPane::ModelPane(Source source)
    : m_source(std::move(source)),
      m_bar(makeHeaderBar()),
      m_floor(new QComboBox),
      m_floorEntry(m_bar->addWidget(m_floor)),
      m_route(remembered(makeAction(this, "modelRoute", TR("Route"), TR("Show a cheapest route")),
                         settings::showsRouteInModel, true)),
      m_view(new OrbitView),
      m_remark(makeHint())
{
    m_floor->setObjectName("modelFloor");
    m_floor->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setLiveName(m_floor, TR("Floor on show"));
    m_floorEntry->setVisible(false);
    m_bar->addWidget(makeToolButton(m_route, Qt::ToolButtonTextOnly));
    setLiveToolTip(
        m_view,
        TR("Drag to turn it, use the wheel to zoom, and the right button to pan. A double click fits it."));
    m_remark->setObjectName("modelRemark");
    m_remark->setMargin(6);
    m_remark->hide();
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(0);
    addWidgets(*layout, {m_bar, m_view, m_remark});
    setFocusProxy(m_view);

    connect(m_floor, &QComboBox::activated, this, &ModelPane::showBuilt);
    connect(m_route, &QAction::toggled, this, &ModelPane::showBuilt);
    connect(&ModelPreferences::instance(), &ModelPreferences::changed, this, &ModelPane::rebuild);
}

void ModelPane::offerSettings()
{
    auto* fold = new QWidget;
    QFormLayout* form = makeFormLayout();
    makePanelLayout(fold)->addLayout(form);
    new ModelForm(form);
    fold->hide();
    qobject_cast<QVBoxLayout*>(layout())->insertWidget(1, fold);

    QAction* unfold = makeAction(this, "modelSettings", TR("Style and Tiles"),
                                 TR("Set the look of the model, here, for the marble and in exports"));
    unfold->setCheckable(true);
    connect(unfold, &QAction::toggled, fold, &QWidget::setVisible);
    m_bar->addWidget(makeToolButton(unfold, Qt::ToolButtonTextOnly));
}

void ModelPane::rebuild()
{
    m_isStale = true;
    // A stroke changes the maze again and again. Each build is let finish, so that the view keeps up with it.
    QTimer::singleShot(0, this, &ModelPane::start);
}

void ModelPane::showEvent(QShowEvent* /*event*/)
{
    start();
}

ModelPane::Built ModelPane::build(const Maze& maze, const ModelSettings& settings,
                                  const std::stop_token& stop)
{
    auto [model, remark] = withOwnTiles(modelOf(maze, settings, stop), maze, settings.tileFolder);
    Recorder silent(stop);
    const RouteResult found = problemsOf(maze).empty()
                                  ? findRoute(maze, shortestPathfinder(maze, Diagonals::Never), {}, silent)
                                  : RouteResult();
    const Bounds bounds = boundsOf(model);
    return {std::make_shared<const Model>(std::move(model)),
            std::make_shared<const Model>(endpointProps(maze)),
            std::make_shared<const Model>(routeProps(maze, found.route, settings)),
            bounds,
            maze.topology().spec(),
            maze.endpoints.start ? maze.topology().floorOf(*maze.endpoints.start) : 0,
            static_cast<float>(settings.wallHeight + (maze.topology().isWeave() ? bridgeRise : 0)),
            std::move(remark)};
}

void ModelPane::start()
{
    if (!m_isStale || !isVisible() || m_building.isRunning())
        return;
    m_isStale = false;
    const auto onFailed = [this](const Message& cause) {
        m_built.reset();
        m_remark->hide();
        m_view->showMessage(cause);
        start();
    };
    m_building.start([maze = m_source(), settings = ModelPreferences::value()](
                         const JobContext<>& context) { return build(*maze, settings, context.stop); },
                     {.onFinished = [this](Built built) { take(std::move(built)); }, .onFailed = onFailed});
}

void ModelPane::take(Built built)
{
    const bool isNewGrid = !m_built || m_built->grid != built.grid;
    m_built = std::move(built);
    if (isNewGrid) {
        m_floor->clear();
        for (int floor = 0; floor < m_built->grid.floors; ++floor)
            addLiveItem(m_floor, TR("Floor %1").arg(floor));
        addLiveItem(m_floor, TR("All floors"));
        m_floor->setCurrentIndex(m_built->startFloor);
        m_floorEntry->setVisible(m_built->grid.floors > 1);
    }
    setLiveText(m_remark, m_built->remark);
    m_remark->setVisible(!m_built->remark.isEmpty());
    showBuilt();
    if (isNewGrid)
        m_view->fit();
    start();
}

void ModelPane::showBuilt()
{
    if (!m_built)
        return;
    ModelScene& scene = m_view->editScene();
    scene.models = {m_built->endpoints, m_built->maze};
    if (m_route->isChecked())
        scene.models.insert(scene.models.begin(), m_built->route);
    scene.bounds = m_built->bounds;
    scene.wallHeight = m_built->wallHeight;
    const bool showsAll = m_floor->currentIndex() == m_built->grid.floors;
    scene.lowestFloor = showsAll ? 0 : m_floor->currentIndex();
    scene.highestFloor = showsAll ? m_built->grid.floors - 1 : m_floor->currentIndex();
    m_view->followBounds();
}

} // namespace gridwright
