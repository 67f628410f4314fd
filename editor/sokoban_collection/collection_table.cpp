#include "editor/sokoban_collection/collection_table.h"

#include "editor/sokoban_collection/collection_model.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/remembered.h"

#include <QHeaderView>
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
      m_duplicates(
          makeButton("findDuplicates", TR("Find Duplicates"), TR("Also those that are rotated or mirrored"))),
      m_keep(makeButton("keepSolutions", TR("Keep Solutions"),
                        TR("Store each solution that was found with its level"))),
      m_stop(makeButton("stopChecking", TR("Stop"), TR("Stop, and keep the verdicts so far"))),
      m_bar(makeProgressBar(TR("Levels checked"))),
      m_summary(makeLabel())
{
    setObjectName("overview");
    setFixedHeight(13 * fontMetrics().height());
    m_table->setObjectName("levelTable");
    setLiveName(m_table, TR("Levels"));
    m_table->setModel(m_model);
    m_table->setFrameShape(NoFrame);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionBehavior(QTableView::SelectRows);
    m_table->setSelectionMode(QTableView::SingleSelection);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setDefaultSectionSize(5 * fontMetrics().height());
    m_table->horizontalHeader()->resizeSection(static_cast<int>(CollectionModel::Column::Verdict),
                                               8 * fontMetrics().height());
    m_table->horizontalHeader()->setSectionResizeMode(static_cast<int>(CollectionModel::Column::Title),
                                                      QHeaderView::Stretch);
    m_table->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);

    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(0);
    layout->addLayout(makeControls());
    layout->addWidget(m_table);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid())
                    m_document.setCurrentIndex(m_model->levelAt(index.row()));
            });
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] { showCurrent(false); });
    connect(&document, &SokobanDocument::levelsRearranged, this, &CollectionTable::sortAgain);
    connect(&document, &SokobanDocument::currentLevelChanged, this, [this] { showCurrent(true); });
    connect(&check, &CollectionCheck::changed, this, &CollectionTable::showState);
    connect(&check, &CollectionCheck::finished, this, &CollectionTable::sortAgain);
    showState();
    showCurrent(true);
}

void CollectionTable::checkAll()
{
    m_check.checkAll(Seconds(m_timeLimit->value()));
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
    for (QPushButton* button : {m_checkAll, m_duplicates, m_keep, m_stop})
        button->setProperty("compact", true);
    connect(m_checkAll, &QPushButton::clicked, this, &CollectionTable::checkAll);
    connect(m_duplicates, &QPushButton::clicked, this, &CollectionTable::findDuplicates);
    connect(m_keep, &QPushButton::clicked, &m_check, &CollectionCheck::keepSolutions);
    connect(m_stop, &QPushButton::clicked, &m_check, &CollectionCheck::stop);

    QHBoxLayout* row = makeRow({m_checkAll, m_timeLimit, m_duplicates, m_keep, m_stop, m_bar});
    row->setContentsMargins(8, 4, 4, 4);
    row->setSpacing(6);
    row->addWidget(m_summary, 1);
    row->addWidget(makeToolButton(makeCommand(
        this, "closeOverview", TR("Close"), TR("Hide the table"), [this] { emit closeRequested(); },
        icon("close"))));
    return row;
}

void CollectionTable::showState()
{
    for (QWidget* idle : std::initializer_list<QWidget*>{m_checkAll, m_timeLimit, m_duplicates})
        idle->setVisible(!m_check.isRunning());
    m_keep->setVisible(!m_check.isRunning() && m_check.hasSolutions());
    m_stop->setVisible(m_check.isRunning());
    m_bar->setVisible(m_check.isRunning());
    setShare(*m_bar, m_check.share());
    m_summary->setText(m_check.summary());
}

void CollectionTable::sortAgain()
{
    m_model->sort(m_table->horizontalHeader()->sortIndicatorSection(),
                  m_table->horizontalHeader()->sortIndicatorOrder());
}

void CollectionTable::showCurrent(bool scrolls)
{
    m_table->setAutoScroll(scrolls);
    m_table->setCurrentIndex(m_model->index(m_model->rowOf(m_document.currentIndex()), 0));
    m_table->setAutoScroll(true);
}

} // namespace gridwright
