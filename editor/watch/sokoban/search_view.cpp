#include "editor/watch/sokoban/search_view.h"

#include "core/i18n/translation.h"
#include "editor/widgets/colour_legend.h"
#include "editor/widgets/controls.h"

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
      m_outcome(makeLabel()),
      m_legend(new ColourLegend)
{
    m_choice->setObjectName("strategyChoice");
    setLiveName(m_choice, TR("Strategy"));
    addLiveItem(m_choice, TR("All strategies, taking turns"));
    for (const StrategyInfo& info : strategies())
        addLiveItem(m_choice, info.name);
    const auto explain = [this] {
        for (int row = 1; const StrategyInfo& info : strategies())
            m_choice->setItemData(row++, translated(info.summary), Qt::ToolTipRole);
    };
    onLanguageChange(this, explain);
    explain();
    connect(m_choice, &QComboBox::activated, this, &SearchView::strategyChosen);
    m_strategy->setObjectName("strategy");
    m_effort->setObjectName("searchEffort");
    m_outcome->setObjectName("fate");
    m_outcome->setAlignment(Qt::AlignTop);
    m_outcome->setMinimumHeight(3 * fontMetrics().lineSpacing()); // So that the legend stands still.
    m_legend->setEntries(
        {{deadSquareSprite, TR("A box here is lost")},
         {[](int side, const Theme& theme) { return orderSprite(1, side, theme); }, TR("Order of packing")}});
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(4);
    addWidgets(*layout, {m_choice, m_strategy, m_effort, m_outcome, m_legend});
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
        setLiveText(m_strategy, TR("The search"));
        m_effort->clear();
        setLiveText(
            m_outcome,
            TR("Step or play to see the positions that it tries. After the first 500 they are sampled."));
        return;
    }
    const auto [nodes, elapsed] = sample->progress;
    setLiveText(m_strategy, sample->strategy);
    m_effort->setText(tr("Position %L1, at %L2 a second")
                          .arg(nodes)
                          .arg(qRound64(static_cast<double>(nodes) / elapsed.count())));
    m_outcome->setText(sample->deadlock.text.isEmpty()
                           ? tr("No deadlock was found here, so its moves are tried.")
                           : tr("Given up. %1").arg(translated(sample->deadlock.text)));
}

} // namespace gridwright
