#include "editor/watch/sokoban/search_view.h"

#include "core/i18n/translation.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/legend.h"

#include <QComboBox>

namespace gridwright {
namespace {

Board positionOf(Board board, const SearchSample& sample)
{
    const Grid<bool> area = areaAround(board, sample.player);
    for (const Point point : pointsWhere(board.size(), [&](Point p) { return area[p]; }))
        board[point].box = board[point].player = false;
    for (const Point box : sample.boxes)
        board[box].box = true;
    board[sample.player].player = true;
    return board;
}

} // namespace

SearchView::SearchView()
    : m_choice(new QComboBox),
      m_strategy(makeHeading({})),
      m_effort(makeHint()),
      m_fate(makeLabel()),
      m_legend(new Legend)
{
    m_choice->setObjectName("strategyChoice");
    m_choice->setAccessibleName(tr("Strategy"));
    m_choice->addItem(tr("All strategies, taking turns"));
    for (const StrategyInfo& info : strategies()) {
        m_choice->addItem(translated(info.name));
        m_choice->setItemData(m_choice->count() - 1, translated(info.summary), Qt::ToolTipRole);
    }
    connect(m_choice, &QComboBox::activated, this, &SearchView::strategyChosen);
    m_strategy->setObjectName("strategy");
    m_effort->setObjectName("searchEffort");
    m_fate->setObjectName("fate");
    m_fate->setAlignment(Qt::AlignTop);
    m_fate->setMinimumHeight(3 * fontMetrics().lineSpacing()); // So that the legend stands still.
    m_legend->setEntries(
        {{deadSquareSprite, tr("A box here is lost")},
         {[](int side, const Theme& theme) { return orderSprite(1, side, theme); }, tr("Order of packing")}});
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(4);
    addWidgets(*layout, {m_choice, m_strategy, m_effort, m_fate, m_legend});
}

void SearchView::present(CanvasScene& scene, const Board& level, const SearchSample* sample)
{
    describe(sample);
    m_painter.show(sample ? positionOf(level, *sample) : level);
    if (sample)
        m_painter.annotate(*sample->deadSquares,
                           sample->packingOrder ? *sample->packingOrder : std::vector<Point>());
    scene.showBoard(&m_painter);
    scene.setBlamed(sample ? sample->deadlock.cells : std::vector<Point>());
}

const StrategyInfo* SearchView::strategy() const
{
    return m_choice->currentIndex() == 0 ? nullptr : &strategies()[m_choice->currentIndex() - 1];
}

void SearchView::describe(const SearchSample* sample)
{
    if (!sample) {
        m_strategy->setText(tr("The search"));
        m_effort->clear();
        m_fate->setText(
            tr("Step or play to see the positions that it tries. After the first 500 they are sampled."));
        return;
    }
    const auto [nodes, elapsed] = sample->progress;
    m_strategy->setText(translated(sample->strategy));
    m_effort->setText(tr("Position %L1, at %L2 a second")
                          .arg(nodes)
                          .arg(qRound64(static_cast<double>(nodes) / elapsed.count())));
    m_fate->setText(sample->deadlock.text.isEmpty()
                        ? tr("No deadlock was found here, so its moves are tried.")
                        : tr("Given up. %1").arg(translated(sample->deadlock.text)));
}

} // namespace gridwright
