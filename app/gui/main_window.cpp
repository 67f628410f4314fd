#include "app/gui/main_window.h"

#include "app/gui/recent_files.h"
#include "app/gui/welcome_page.h"
#include "app/gui/window_actions.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/notice_bar.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

namespace gridwright {
namespace {

QStringList localFilesIn(const QMimeData& mime)
{
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile())
            paths += url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const QString& recoveryFolder)
    : m_workspace(new Workspace),
      m_centre(new QStackedWidget),
      m_sidePanel(new QScrollArea),
      m_cell(new QLabel),
      m_size(new QLabel),
      m_status(new QLabel)
{
    auto* notices = new NoticeBar;
    m_files = new FileCommands(*m_workspace, *notices);
    m_files->setParent(this);
    m_opener = new Opener(*m_workspace, *notices, recoveryFolder);
    m_opener->setParent(this);
    m_actions = new WindowActions(*this, *m_workspace, *m_opener, *m_files);

    connect(m_actions, &WindowActions::refused, notices, &NoticeBar::addProblem);
    connect(m_workspace, &Workspace::pageAdded, notices,
            [notices](const Page& page) { connect(&page, &Page::refused, notices, &NoticeBar::addProblem); });
    auto* welcome = new WelcomePage(m_actions->starters(), *m_workspace);
    connect(welcome, &WelcomePage::fileChosen, this, [this](const QString& path) { openFiles({path}); });
    const auto remember = [welcome](const QString& path) {
        rememberFile(path);
        welcome->showRecentFiles();
    };
    connect(m_opener, &Opener::opened, welcome, remember);
    connect(m_files, &FileCommands::saved, welcome, remember);
    m_centre->addWidget(welcome);
    m_centre->addWidget(makeEditingArea());

    setCentralWidget(new QWidget);
    QVBoxLayout* layout = makeSectionLayout(centralWidget());
    layout->setSpacing(0);
    layout->addWidget(notices);
    layout->addWidget(m_centre, 1);

    m_status->setObjectName("status");
    m_cell->setMinimumWidth(fontMetrics().horizontalAdvance(tr("cell %1").arg("888, 888, 88")));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_cell);
    statusBar()->addWidget(m_size);
    statusBar()->addPermanentWidget(m_status);

    setAcceptDrops(true);
    resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    connect(m_workspace, &QTabWidget::currentChanged, this, &MainWindow::followPage);
    followPage();
    m_opener->offerRecovery();
}

MainWindow::~MainWindow()
{
    // The pages die with the widgets, after this part of the window is gone.
    m_workspace->disconnect(this);
}

void MainWindow::openFiles(const QStringList& paths)
{
    m_opener->open(paths);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    Page* unsettled = m_files->firstUnsettledPage();
    event->setAccepted(unsettled == nullptr);
    if (unsettled) // Queued, because a window that is closing ignores another close().
        m_files->close(*unsettled,
                       [this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QMimeData& mime = *event->mimeData();
    if (mime.hasUrls() ? !localFilesIn(mime).isEmpty() : mime.hasText()) {
        event->setDropAction(Qt::CopyAction); // A move would delete it where it came from.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    if (event->mimeData()->hasUrls())
        openFiles(localFilesIn(*event->mimeData()));
    else
        m_opener->openText(event->mimeData()->text());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

QWidget* MainWindow::makeEditingArea()
{
    m_sidePanel->setObjectName("sidePanel");
    m_sidePanel->setWidgetResizable(true);
    m_sidePanel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_sidePanel->setFocusPolicy(Qt::NoFocus);
    m_sidePanel->setFixedWidth(std::max(292, 18 * fontMetrics().height()));

    auto* area = new QWidget;
    auto* row = new QHBoxLayout(area);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_workspace, 1);
    row->addWidget(m_sidePanel);
    return area;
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
            m_cell->setText(name.isEmpty() ? name : tr("cell %1").arg(name));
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
        m_sidePanel->takeWidget(); // Its mode owns it.
        if (panel)
            m_sidePanel->setWidget(panel);
    }
    m_actions->followPage();
    showStatus();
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
