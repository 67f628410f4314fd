#include "editor/sokoban_collection/collection_table.h"

#include "editor/sokoban_collection/collection_model.h"
#include "editor/sokoban_collection/row_selection.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/remembered.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSpinBox>
#include <QTableView>

namespace gridwright {

CollectionTable::CollectionTable(SokobanDocument& document, CollectionCheck& check)
    : m_document(document),
      m_check(check),
      m_table(new QTableView),
      m_model(new CollectionModel(document, check, this)),
      m_timeLimit(new QSpinBox),
      m_checkAll(makeButton("checkAll", TR("Check All"), TR("Test every level, in the background"))),
      m_optimiseAll(makeButton("optimiseAll", TR("Optimise All"),
                               TR("Look for fewer pushes on every level, and store what is gained"))),
      m_keepOrder(
          makeButton("keepOrder", TR("Keep This Order"), TR("Put the levels in the order of the table"))),
      m_duplicates(
          makeButton("findDuplicates", TR("Find Duplicates"), TR("Also those that are rotated or mirrored"))),
      m_keep(makeButton("keepSolutions", TR("Keep Solutions"),
                        TR("Store each solution that was found with its level"))),
      m_stop(makeButton("stopChecking", TR("Stop"), TR("Stop, and keep the verdicts so far"))),
      m_bar(makeProgressBar(TR("Levels checked"))),
      m_summary(makeLabel())
{
    setObjectName("overview");
    m_table->setObjectName("levelTable");
    setLiveName(m_table, TR("Levels"));
    m_table->setModel(m_model);
    m_table->setFrameShape(NoFrame);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionBehavior(QTableView::SelectRows);
    m_table->setSelectionMode(QTableView::ExtendedSelection);
    m_table->setEditTriggers(QTableView::DoubleClicked | QTableView::EditKeyPressed);
    m_table->setWordWrap(false);
    m_table->setHorizontalScrollMode(QTableView::ScrollPerPixel);
    m_table->installEventFilter(this);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setResizeContentsPrecision(0); // Only the rows in sight.
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().height());
    m_table->horizontalHeader()->resizeSection(static_cast<int>(CollectionModel::Column::Title),
                                               10 * fontMetrics().height());
    m_table->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);

    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(0);
    layout->addLayout(makeControls());
    m_summary->setContentsMargins(10, 0, 0, 4);
    addWidgets(*layout, {m_summary, m_table});

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CollectionTable::takeSelection);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        showSelection(false);
        showState();
    });
    connect(m_model, &QAbstractItemModel::dataChanged, this, &CollectionTable::widenColumns);
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this, &CollectionTable::widenColumns);
    connect(&document, &SokobanDocument::levelsRearranged, this, &CollectionTable::sortAgain);
    connect(&document, &SokobanDocument::selectionChanged, this, [this] { showSelection(true); });
    connect(&check, &CollectionCheck::changed, this, &CollectionTable::showState);
    connect(&check, &CollectionCheck::finished, this, &CollectionTable::sortAgain);
    showState();
    showSelection(true);
}

void CollectionTable::checkAll()
{
    m_check.checkAll(Seconds(m_timeLimit->value()));
}

void CollectionTable::optimiseAll()
{
    m_check.optimiseAll(Seconds(m_timeLimit->value()));
}

QSize CollectionTable::sizeHint() const
{
    return {0, 13 * fontMetrics().height()};
}

// The title is the only text to edit, so F2 means it in any column.
bool CollectionTable::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        widenColumns();
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_F2)
        return QFrame::eventFilter(watched, event);
    m_table->edit(m_table->currentIndex().siblingAtColumn(static_cast<int>(CollectionModel::Column::Title)));
    return true;
}

void CollectionTable::findDuplicates()
{
    m_table->sortByColumn(static_cast<int>(CollectionModel::Column::Original), Qt::AscendingOrder);
    m_check.findDuplicates();
}

QLayout* CollectionTable::makeControls()
{
    m_timeLimit->setObjectName("timeForEach");
    setLiveName(m_timeLimit, TR("Time for each level"));
    setLiveToolTip(m_timeLimit, TR("After this long a level's answer is \"unknown\""));
    m_timeLimit->setRange(1, 3600);
    m_timeLimit->setValue(5);
    remember(m_timeLimit, settings::checkSecondsForEach);
    setLive(m_timeLimit, "suffix", TR(" s each"));
    m_summary->setObjectName("collectionSummary");
    m_summary->setWordWrap(false);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setFixedWidth(160);
    for (QPushButton* button : {m_checkAll, m_optimiseAll, m_duplicates, m_keep, m_keepOrder, m_stop})
        button->setProperty("compact", true);
    connect(m_checkAll, &QPushButton::clicked, this, &CollectionTable::checkAll);
    connect(m_optimiseAll, &QPushButton::clicked, this, &CollectionTable::optimiseAll);
    connect(m_keepOrder, &QPushButton::clicked, this, &CollectionTable::keepOrder);
    connect(m_duplicates, &QPushButton::clicked, this, &CollectionTable::findDuplicates);
    connect(m_keep, &QPushButton::clicked, &m_check, &CollectionCheck::keepSolutions);
    connect(m_stop, &QPushButton::clicked, &m_check, &CollectionCheck::stop);

    QHBoxLayout* row =
        makeRow({m_checkAll, m_optimiseAll, m_timeLimit, m_duplicates, m_keep, m_keepOrder, m_stop, m_bar});
    row->setContentsMargins(8, 4, 4, 4);
    row->setSpacing(6);
    row->addStretch();
    row->addWidget(makeToolButton(makeCommand(
        this, "closeOverview", TR("Close"), TR("Hide the table"), [this] { emit closeRequested(); },
        icon("close"))));
    return row;
}

void CollectionTable::showState()
{
    for (QWidget* idle :
         std::initializer_list<QWidget*>{m_checkAll, m_optimiseAll, m_timeLimit, m_duplicates})
        idle->setVisible(!m_check.isRunning());
    m_keep->setVisible(!m_check.isRunning() && m_check.hasSolutions());
    m_stop->setVisible(m_check.isRunning());
    m_bar->setVisible(m_check.isRunning());
    setShare(*m_bar, m_check.share());
    m_keepOrder->setVisible(!m_check.isRunning() && !std::ranges::is_sorted(m_model->levels()));
    m_summary->setText(m_check.summary());
    m_summary->setVisible(!m_summary->text().isEmpty());
}

void CollectionTable::sortAgain()
{
    m_model->sort(m_table->horizontalHeader()->sortIndicatorSection(),
                  m_table->horizontalHeader()->sortIndicatorOrder());
}

void CollectionTable::keepOrder()
{
    const std::vector<int> order = m_model->levels();
    m_table->sortByColumn(static_cast<int>(CollectionModel::Column::Number), Qt::AscendingOrder);
    m_document.reorder(order, tr("Sort Levels"));
}

// Never narrower, so that columns stand still and a width that the user chose stays.
void CollectionTable::widenColumns()
{
    const QAbstractItemView& view = *m_table;
    QHeaderView& header = *m_table->horizontalHeader();
    for (int column = 0; isVisible() && column < header.count(); ++column) {
        if (static_cast<CollectionModel::Column>(column) != CollectionModel::Column::Title)
            header.resizeSection(column, std::max({header.sectionSize(column), header.sectionSizeHint(column),
                                                   view.sizeHintForColumn(column)}));
    }
}

void CollectionTable::takeSelection()
{
    if (m_isSelecting)
        return;
    std::vector<int> levels;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            levels.push_back(m_model->levelAt(row));
    }
    if (levels.empty())
        return;
    const QScopedValueRollback selecting(m_isSelecting, true);
    const QModelIndex current = m_table->currentIndex();
    m_document.setCurrentIndex(
        m_table->selectionModel()->isSelected(current) ? m_model->levelAt(current.row()) : levels.front());
    m_document.select(levels);
}

void CollectionTable::showSelection(bool scrolls)
{
    const std::vector<int> current = m_model->rowsOf({m_document.currentIndex()});
    if (m_isSelecting || current.empty())
        return;
    const QScopedValueRollback selecting(m_isSelecting, true);
    m_table->setAutoScroll(scrolls);
    m_table->selectionModel()->setCurrentIndex(m_model->index(current.front(), 0),
                                               QItemSelectionModel::NoUpdate);
    m_table->selectionModel()->select(selectionOfRows(*m_model, m_model->rowsOf(m_document.selection())),
                                      QItemSelectionModel::ClearAndSelect);
    m_table->setAutoScroll(true);
}

} // namespace gridwright
