#include "editor/book_dialog/book_dialog.h"

#include "editor/book_dialog/page_form.h"
#include "editor/book_dialog/puzzle_list.h"
#include "editor/book_dialog/recipe_form.h"
#include "editor/book_dialog/spread_view.h"
#include "editor/document/document.h"
#include "editor/render/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"

#include <QDir>
#include <QMessageBox>
#include <QScreen>
#include <QTabBar>
#include <QTabWidget>

namespace gridwright {

BookDialog::BookDialog(const Document* document, QString folder, const QString& planPath, QWidget* parent)
    : QDialog(parent),
      m_folder(std::move(folder)),
      m_recipe(new RecipeForm),
      m_pages(new PageForm(m_plan.settings())),
      m_list(new PuzzleList(m_plan)),
      m_remark(makeLabel()),
      m_bar(makeProgressBar(TR("Progress")))
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName("bookTabs");
    tabs->tabBar()->setAccessibleName(tr("Settings"));
    tabs->addTab(makePuzzlesTab(document), tr("Puzzles"));
    tabs->addTab(m_pages, tr("Pages"));
    tabs->setFixedWidth(23 * fontMetrics().height());
    auto* spread = new SpreadView(m_plan);
    auto* top = new QHBoxLayout;
    top->setSpacing(12);
    addWidgets(*top, {tabs, m_list});
    top->addWidget(spread, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addLayout(makeBottomRow());
    m_idleOnly << tabs << m_list;
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    resize(QSize(1220, 640).boundedTo(screen()->availableSize()));

    connect(m_pages, &PageForm::edited, &m_plan, &BookPlan::noteEdit);
    connect(m_list, &PuzzleList::puzzleChosen, spread, &SpreadView::showPuzzle);
    connect(m_list, &PuzzleList::replacementWanted, this, [this](int row) {
        askForFile(this, tr("Replace with a File"), m_folder, {},
                   std::bind_front(&BookPlan::replace, &m_plan, row));
    });
    connect(spread, &SpreadView::puzzleReached, m_list, &PuzzleList::select);
    connect(spread, &SpreadView::measured, this,
            [this](const std::vector<double>& sizes, const Message& warning) {
                m_list->showCellSizes(sizes);
                m_warning = warning;
                showState();
            });
    connect(&m_plan, &BookPlan::opened, this, [this, spread] {
        m_recipe->setValue(m_plan.book().recipe);
        m_pages->showBook();
        m_list->select(0);
        spread->showPuzzle(0);
    });
    connect(&m_plan, &BookPlan::reported, this, [this](const Message& report, bool isProblem) {
        m_report = report;
        m_isProblem = isProblem;
        showState();
    });
    for (const auto change : {&BookPlan::puzzlesChanged, &BookPlan::settingsChanged})
        connect(&m_plan, change, this, [this] { m_report = {}; });
    connect(&m_plan, &BookPlan::workChanged, this, &BookDialog::showState);
    connect(&m_plan, &BookPlan::progressed, this, [this](double share) { setShare(*m_bar, share); });

    if (!planPath.isEmpty())
        m_plan.open(planPath);
    else
        m_plan.startWith(document && document->kind() == Kind::Sokoban ? document->contentSnapshot()
                                                                       : nullptr);
}

void BookDialog::reject()
{
    if (!m_plan.cancel())
        unlessUnsaved([this] { QDialog::reject(); });
}

QWidget* BookDialog::makePuzzlesTab(const Document* document)
{
    QPushButton* make =
        makePrimaryButton("makeMazes", TR("Make the Mazes"), TR("They replace those from the last recipe"));
    QPushButton* files = makeButton("addFiles", TR("Files…"), TR("Add mazes or Sokoban collections"));
    QPushButton* folder = makeButton("addFolder", TR("Folder…"), TR("Add every maze and level in a folder"));
    QPushButton* tab = makeButton("addTab", TR("This Tab"), TR("Add the maze or the levels that are open"));
    const auto followRecipe = [this] { m_plan.follow(m_recipe->value()); };
    connect(make, &QPushButton::clicked, this, followRecipe);
    connect(m_recipe, &RecipeForm::seedRolled, this, followRecipe);
    connect(files, &QPushButton::clicked, this, [this] {
        askForFiles(this, tr("Add to the Book"), m_folder, std::bind_front(&BookPlan::addFiles, &m_plan));
    });
    connect(folder, &QPushButton::clicked, this, [this] {
        askForFolder(this, tr("Add to the Book"), m_folder,
                     [this](const QString& path) { m_plan.addFiles({path}); });
    });
    tab->setEnabled(document != nullptr);
    if (document)
        connect(tab, &QPushButton::clicked, this,
                [this, content = document->contentSnapshot()] { m_plan.add(content); });

    auto* page = new QWidget;
    QVBoxLayout* layout = makePanelLayout(page);
    QLabel* pending = makeHint(TR("The book does not follow this recipe until you press that button."));
    pending->setObjectName("recipePending");
    pending->hide();
    connect(m_recipe, &RecipeForm::edited, pending, &QWidget::show);
    connect(&m_plan, &BookPlan::followed, pending, &QWidget::hide);
    connect(&m_plan, &BookPlan::opened, pending, &QWidget::hide,
            Qt::QueuedConnection); // After the form is filled.
    addWidgets(*layout, {m_recipe, make, pending});
    layout->addStretch();
    layout->addWidget(makeHint(TR("Or add your own")));
    layout->addLayout(makeRow({files, folder, tab}));
    return page;
}

QLayout* BookDialog::makeBottomRow()
{
    QPushButton* open = makeButton("openPlan", TR("Open a Plan…"), TR("Go on with a book that you saved"));
    QPushButton* save = makeButton("savePlan", TR("Save the Plan…"),
                                   TR("Keep this book's puzzles and settings, to come back to"));
    m_export = makePrimaryButton("exportBook", TR("Export PDF…"), TR("Write the file for the printer"));
    m_close = makeButton("closeBook", {}, TR("Stop the work, or close this dialog"));
    save->setShortcut(QKeySequence::Save);
    connect(open, &QPushButton::clicked, this, [this] {
        unlessUnsaved([this] {
            askForFile(this, tr("Open a Plan"), m_folder, tr("Plans of books") + " (*.book)",
                       std::bind_front(&BookPlan::open, &m_plan));
        });
    });
    connect(save, &QPushButton::clicked, this, [this] { askWhereToSave([] {}); });
    connect(m_export, &QPushButton::clicked, this, [this] {
        askForNewFile(this, tr("Export the Book"), suggestedPath("pdf"), "PDF (*.pdf)",
                      std::bind_front(&BookPlan::exportPdf, &m_plan));
    });
    connect(m_close, &QPushButton::clicked, this, &BookDialog::reject);
    m_idleOnly << open << save;
    m_remark->setObjectName("bookRemark");
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* row = makeRow({open, save, m_export, m_close});
    row->insertWidget(0, m_remark, 1);
    row->insertWidget(1, m_bar, 1);
    return row;
}

void BookDialog::unlessUnsaved(const std::function<void()>& goOn)
{
    if (!m_plan.isModified()) {
        goOn();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Puzzle Book"), tr("Save the plan of this book?"),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setInformativeText(tr("A PDF cannot be opened again to change it."));
    // Queued, so that the question has closed before the next dialog opens.
    connect(
        box->button(QMessageBox::Save), &QAbstractButton::clicked, this,
        [this, goOn] { askWhereToSave(goOn); }, Qt::QueuedConnection);
    connect(box->button(QMessageBox::Discard), &QAbstractButton::clicked, this, goOn, Qt::QueuedConnection);
    openDialog(box);
}

void BookDialog::askWhereToSave(const std::function<void()>& onSaved)
{
    askForNewFile(this, tr("Save the Plan"), suggestedPath("book"), tr("Plans of books") + " (*.book)",
                  [this, onSaved](const QString& path) { m_plan.save(path, onSaved); });
}

QString BookDialog::suggestedPath(const QString& extension) const
{
    const QFileInfo plan(m_plan.path().isEmpty() ? QDir(m_folder).filePath(tr("puzzles") + ".book")
                                                 : m_plan.path());
    return plan.dir().filePath(plan.completeBaseName() + '.' + extension);
}

void BookDialog::showState()
{
    const bool isIdle = !m_plan.isWorking();
    if (!isIdle && !m_focusBeforeWork) // A disabled widget loses it.
        m_focusBeforeWork = focusWidget() ? focusWidget() : m_list;
    for (QWidget* widget : m_idleOnly)
        widget->setEnabled(isIdle);
    m_export->setEnabled(isIdle && !m_plan.book().puzzles.empty());
    if (isIdle && m_focusBeforeWork)
        std::exchange(m_focusBeforeWork, nullptr)->setFocus();
    m_bar->setVisible(!isIdle);
    setLiveText(m_close, isIdle ? TR("Close") : TR("Cancel"));
    setWindowTitle((m_plan.path().isEmpty() ? tr("Puzzle Book") : QFileInfo(m_plan.path()).fileName()) +
                   "[*]");
    setWindowModified(m_plan.isModified());

    QPalette colours;
    if (m_report.isEmpty() || m_isProblem)
        colours.setColor(QPalette::WindowText,
                         m_report.isEmpty() ? themeFor(palette()).warning : themeFor(palette()).bad);
    m_remark->setPalette(colours);
    setLiveText(m_remark, m_report.isEmpty() ? m_warning : m_report);
}

} // namespace gridwright
