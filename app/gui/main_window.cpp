#include "app/gui/main_window.h"

#include "app/gui/files/algorithm_commands.h"
#include "app/gui/files/file_commands.h"
#include "app/gui/files/opener.h"
#include "app/gui/files/recent_files.h"
#include "app/gui/menus/window_actions.h"
#include "app/gui/welcome/welcome_page.h"
#include "core/i18n/translation.h"
#include "editor/document/autosave.h"
#include "editor/own_algorithms/program_library.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/notice_bar.h"
#include "editor/widgets/settings.h"
#include "editor/widgets/tab_order.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>

namespace gridwright {

MainWindow::MainWindow(QString recoveryFolder)
{
    setAcceptDrops(true);
    if (!restoreGeometry(settings::windowGeometry.value()))
        resize(QSize(1280, 720).boundedTo(screen()->availableSize()));

    ProgramLibrary::instance().load();
    auto* notices = new NoticeBar;
    m_workspace = new Workspace;
    m_files = std::make_unique<FileCommands>(*m_workspace, *notices);
    m_opener = std::make_unique<Opener>(*m_workspace, *notices, std::move(recoveryFolder));
    m_algorithms = std::make_unique<AlgorithmCommands>(*m_workspace, *notices);
    m_actions = std::make_unique<WindowActions>(*this, *m_workspace, *m_opener, *m_files, *m_algorithms);
    // Opening a file never runs it.
    connect(m_opener.get(), &Opener::algorithmFound, m_algorithms.get(),
            [this](const QString& path) { m_algorithms->openFile(path, false); });
    connect(m_actions.get(), &WindowActions::refused, notices, &NoticeBar::addProblem);
    connect(m_workspace, &Workspace::pageAdded, notices,
            [notices](const Page& page) { connect(&page, &Page::refused, notices, &NoticeBar::addProblem); });
    connect(m_workspace, &QTabWidget::tabBarClicked, notices, &NoticeBar::dismissProblems);

    auto* welcome = new WelcomePage(m_actions->starters(), *m_workspace);
    connect(welcome, &WelcomePage::pythonExampleChosen, m_algorithms.get(), &AlgorithmCommands::openExample);
    connect(welcome, &WelcomePage::fileChosen, this, [this](const QString& path) { openFiles({path}); });
    const auto remember = [welcome](const QString& path) {
        rememberFile(path);
        welcome->showRecentFiles();
    };
    connect(m_opener.get(), &Opener::opened, welcome, remember);
    connect(m_files.get(), &FileCommands::saved, welcome, remember);
    connect(m_files.get(), &FileCommands::remarked, this,
            [this](const QString& text) { statusBar()->showMessage(text, 10'000); });
    new QShortcut(QKeySequence::Paste, welcome, m_opener.get(), [this] { m_opener->openClipboard(); });

    m_centre = new QStackedWidget;
    m_centre->addWidget(welcome);
    m_centre->addWidget(makeEditingArea());
    setCentralWidget(new QWidget);
    QVBoxLayout* layout = makeSectionLayout(centralWidget());
    layout->setSpacing(0);
    layout->addWidget(notices);
    layout->addWidget(m_centre, 1);
    addStatusLabels();

    connect(m_workspace, &QTabWidget::currentChanged, this, &MainWindow::followPage);
    onLanguageChange(this, [this] { showStatus(); });
    followPage();
    m_opener->offerRecovery();
}

MainWindow::~MainWindow()
{
    // The pages go last, and must not announce that to what is gone.
    m_workspace->disconnect(this);
    m_pageConnections.reset();
    m_actions.reset();
    m_algorithms.reset();
    m_opener.reset();
    m_files.reset();
    m_sidePanel->takeWidget(); // Its page owns it.
    delete centralWidget();
}

void MainWindow::openFiles(const QStringList& paths)
{
    m_opener->open(paths);
}

void MainWindow::keepWorkForNextStart()
{
    for (Page* page : m_workspace->pages()) {
        page->wrapUp();
        try {
            page->document().findChild<Autosave*>()->keepForNextStart();
        } catch (const Error& error) { // The other tabs may fare better.
            qWarning("%s", qUtf8Printable(translated(error.message())));
        }
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    Page* unsettled = m_files->firstUnsettledPage();
    event->setAccepted(unsettled == nullptr);
    settings::windowGeometry.set(saveGeometry());
    if (unsettled) // Queued, because a window that is closing ignores another close().
        m_files->close(*unsettled,
                       [this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (Opener::canOpen(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction); // A move would delete it where it came from.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_opener->openData(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

bool MainWindow::focusNextPrevChild(bool isForward)
{
    if (m_actions) // Qt moves the focus on while the window is being destroyed, too.
        orderTabsAsLaidOut(m_actions->toolBars() << centralWidget());
    return QMainWindow::focusNextPrevChild(isForward);
}

QWidget* MainWindow::makeEditingArea()
{
    const int usualWidth = std::max(292, 18 * fontMetrics().height());
    m_sidePanel = new QScrollArea;
    m_sidePanel->setObjectName("sidePanel");
    setLiveName(m_sidePanel, TR("Side panel"));
    m_sidePanel->setWidgetResizable(true);
    m_sidePanel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_sidePanel->setFocusPolicy(Qt::NoFocus);
    m_sidePanel->setMinimumWidth(usualWidth);
    m_sidePanel->setMaximumWidth(2 * usualWidth);

    auto* splitter = new QSplitter;
    splitter->setObjectName("editingArea");
    splitter->addWidget(m_workspace);
    splitter->addWidget(m_sidePanel);
    splitter->setStretchFactor(0, 1);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    splitter->setSizes({1, settings::sidePanelWidth.value(usualWidth)});
    connect(splitter, &QSplitter::splitterMoved, this,
            [this] { settings::sidePanelWidth.set(m_sidePanel->width()); });
    return splitter;
}

void MainWindow::addStatusLabels()
{
    m_cell = new QLabel;
    m_size = new QLabel;
    m_status = new QLabel;
    m_status->setObjectName("status");
    m_cell->setMinimumWidth(fontMetrics().horizontalAdvance(tr("cell %1").arg("888, 888, 88")));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_cell);
    statusBar()->addWidget(m_size);
    statusBar()->addPermanentWidget(m_status);
}

void MainWindow::followPage()
{
    Page* page = m_workspace->currentPage();
    m_centre->setCurrentIndex(page ? 1 : 0);
    m_pageConnections = std::make_unique<QObject>();
    if (page) {
        const QObject* context = m_pageConnections.get();
        connect(page, &Page::controlsChanged, context, [this] { showControls(); });
        connect(page, &Page::statusChanged, context, [this] { showStatus(); });
        connect(&page->document(), &Document::fileStateChanged, context, [this] { showTitle(); });
        connect(page, &Page::hoveredCellChanged, context, [this](const QString& name) {
            setLiveText(m_cell, name.isEmpty() ? Message() : TR("cell %1").arg(verbatim(name)));
        });
        page->setFocus();
    }
    m_cell->clear();
    showControls();
    showTitle();
}

void MainWindow::showControls()
{
    const Page* page = m_workspace->currentPage();
    QWidget* panel = page ? page->mode().panel() : nullptr;
    if (panel != m_sidePanel->widget()) {
        m_sidePanel->takeWidget(); // Its page owns it.
        if (panel)
            m_sidePanel->setWidget(panel);
    }
    fitSidePanel(page ? page->mode().goodPanelWidth() : 0);
    m_actions->followPage();
    showStatus();
}

void MainWindow::fitSidePanel(int goodWidth)
{
    if (std::exchange(m_goodPanelWidth, goodWidth) == goodWidth)
        return;
    auto* splitter = qobject_cast<QSplitter*>(m_sidePanel->parentWidget());
    const int chosen = settings::sidePanelWidth.value(m_sidePanel->minimumWidth());
    const int panelWidth = std::max(chosen, std::min(goodWidth, 2 * width() / 5));
    splitter->setSizes({std::max(1, width() - panelWidth - splitter->handleWidth()), panelWidth});
}

void MainWindow::showTitle()
{
    const Page* page = m_workspace->currentPage();
    setWindowTitle(page ? page->document().displayName() + "[*]" : QString());
    setWindowModified(page && page->document().isModified());
}

void MainWindow::showStatus()
{
    const Page* page = m_workspace->currentPage();
    const Size size = page ? page->shownSize() : Size();
    m_size->setText(page ? tr("%1 × %2").arg(size.width).arg(size.height) : QString());
    m_status->setText(page ? page->status() : QString());
}

} // namespace gridwright
