#include "app/gui/pages/page.h"

#include "app/gui/pages/maze_page.h"
#include "app/gui/pages/sokoban_page.h"
#include "editor/canvas/playback_bar.h"
#include "editor/model_view/model_view.h"
#include "editor/widgets/controls.h"

#include <QApplication>
#include <QSplitter>

namespace gridwright {

Page::Page(std::unique_ptr<Document> document)
    : m_document(std::move(document)),
      m_view(new CanvasView(m_scene)),
      m_views(new QSplitter),
      m_splitter(new QSplitter(Qt::Vertical)),
      m_layout(makeSectionLayout(new QWidget))
{
    m_splitter->setObjectName("pageParts");
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_layout->parentWidget());
    m_splitter->setStretchFactor(0, 1);
    makeSectionLayout(this)->addWidget(m_splitter);
    m_layout->setSpacing(0);
    m_views->setObjectName("views");
    m_views->setHandleWidth(3);
    m_views->addWidget(m_view);
    m_layout->addWidget(m_views, 1);
    setFocusProxy(m_view);
    connect(&m_scene, &CanvasScene::hoveredCellChanged, this, &Page::hoveredCellChanged);
    connect(m_document.get(), &Document::boardChanged, this, &Page::statusChanged);
}

Page::~Page()
{
    // Child widgets would otherwise outlive the members that they refer to.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(m_panels);
}

void Page::zoom(bool isIn)
{
    if (auto* model = qobject_cast<ModelView*>(QApplication::focusWidget()))
        model->zoomBy(isIn ? 1 : -1);
    else if (isIn)
        m_view->zoomIn();
    else
        m_view->zoomOut();
}

void Page::fit()
{
    if (auto* model = qobject_cast<ModelView*>(QApplication::focusWidget()))
        model->fit();
    else
        m_view->fit();
}

void Page::setMode(ModeId id)
{
    if (id != m_modeId) {
        mode().leave();
        m_modeId = id;
        showModeControls();
        mode().enter();
        emit controlsChanged();
    }
    m_view->setFocus();
}

void Page::setPresented(bool isPresented)
{
    m_view->ignoreMargin(isPresented);
    m_isPresented = isPresented;
    emit presentedChanged();
    m_modes[static_cast<std::size_t>(ModeId::Watch)]->setPresented(isPresented);
}

void Page::redraw()
{
    mode().refresh();
    update();
}

void Page::wrapUp()
{
    mode().leave();
    keepResults();
}

QList<QAction*> Page::playbackActions() const
{
    return mode().playbackControl() ? m_playbackBar->actions() : QList<QAction*>();
}

void Page::setModes(std::unique_ptr<Mode> draw, std::unique_ptr<Mode> watch, std::unique_ptr<Mode> play)
{
    m_playbackBar = new PlaybackBar(*watch->playbackControl());
    m_watchFooter = new QWidget;
    QVBoxLayout* footer = makeSectionLayout(m_watchFooter);
    footer->setSpacing(0);
    if (QWidget* own = watch->makeFooter())
        footer->addWidget(own);
    footer->addWidget(m_playbackBar);

    m_layout->addWidget(m_watchFooter);
    m_modes = {std::move(draw), std::move(watch), std::move(play)};
    for (std::size_t index = 0; index < m_modes.size(); ++index) {
        const auto& each = m_modes[index];
        m_panels[index] = each->panel();
        m_headers[index] = each->makeHeader();
        if (m_headers[index])
            m_layout->insertWidget(0, m_headers[index]);
        m_standIns[index] = each->makeStandIn();
        if (m_standIns[index])
            m_views->addWidget(m_standIns[index]);
        connect(each.get(), &Mode::toolsChanged, this, &Page::showStandIn);
        connect(each.get(), &Mode::refused, this, &Page::refused);
        connect(each.get(), &Mode::statusChanged, this, &Page::statusChanged);
        connect(each.get(), &Mode::toolsChanged, this, &Page::controlsChanged);
    }
    showModeControls();
    mode().enter();
}

void Page::showModeControls()
{
    m_watchFooter->setVisible(mode().playbackControl() != nullptr);
    for (std::size_t index = 0; index < m_headers.size(); ++index) {
        if (m_headers[index])
            m_headers[index]->setVisible(index == static_cast<std::size_t>(m_modeId));
    }
    showStandIn();
}

void Page::showStandIn()
{
    QWidget* shown = mode().usesStandIn() ? m_standIns[static_cast<std::size_t>(m_modeId)] : nullptr;
    m_view->setFocusProxy(shown);
    m_view->setVisible(!shown);
    for (QWidget* standIn : m_standIns) {
        if (standIn)
            standIn->setVisible(standIn == shown);
    }
}

void Page::addBelowCanvas(QWidget* widget)
{
    m_layout->addWidget(widget);
}

void Page::addResizable(QWidget* widget)
{
    m_splitter->addWidget(widget);
}

void Page::addBesideCanvas(QWidget* widget)
{
    m_views->insertWidget(1, widget);
    m_views->setCollapsible(1, false);
    m_views->setSizes({2 * width() / 5, 3 * width() / 5});
}

void Page::hideEvent(QHideEvent* event)
{
    if (PlaybackControl* playbackControl = mode().playbackControl())
        playbackControl->pause();
    QWidget::hideEvent(event);
}

std::unique_ptr<Page> pageFor(std::unique_ptr<Document> document)
{
    if (document->kind() == Kind::Maze)
        return std::make_unique<MazePage>(std::move(document));
    return std::make_unique<SokobanPage>(std::move(document));
}

} // namespace gridwright
