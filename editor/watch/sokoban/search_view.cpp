#include "editor/watch/sokoban/search_view.h"

#include "core/i18n/translation.h"
#include "core/textbook/deadlock_rules.h"
#include "editor/render/sprites.h"
#include "editor/watch/pseudocode_view.h"
#include "editor/watch/sokoban/savings_table.h"
#include "editor/widgets/colour_legend.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/lesson_text.h"
#include "editor/widgets/steady_label.h"

#include <QCheckBox>
#include <QComboBox>

namespace gridwright {
namespace {

Board positionOf(Board board, const std::vector<Point>& boxes, Point player)
{
    const Grid<bool> area = areaAround(board, player);
    for (const Point point : pointsWhere(board.size(), [&](Point p) { return area[p]; }))
        board[point].box = board[point].player = false;
    for (const Point box : boxes)
        board[box].box = true;
    board[player].player = true;
    return board;
}

} // namespace

SearchView::SearchView()
    : m_choice(new QComboBox),
      m_skipsDeadSquares(makeRule("skipDeadSquares", TR("Drop pushes onto dead squares"),
                                  TR("A box on a dead square can reach no goal"))),
      m_skipsFrozenBoxes(makeRule("skipFrozenBoxes", TR("Drop pushes that freeze a box"),
                                  TR("A frozen box is held by walls and other boxes for good"))),
      m_strategy(makeHeading({})),
      m_pseudocode(new PseudocodeView),
      m_savings(new SavingsTable),
      m_legend(new ColourLegend),
      m_footer(new QFrame),
      m_sentence(new SteadyLabel("fate", 2)),
      m_counters(new SteadyLabel("searchEffort", 1))
{
    m_choice->setObjectName("strategyChoice");
    setLiveName(m_choice, TR("Strategy"));
    addLiveItem(m_choice, TR("All strategies, taking turns"));
    for (const StrategyInfo& info : strategies())
        addLiveItem(m_choice, info.name);
    addLiveItem(m_choice, TR("Textbook breadth-first"));
    addLiveItem(m_choice, TR("Textbook A*"));
    m_choice->setMaxVisibleItems(m_choice->count());
    const auto explain = [this] {
        for (int row = 1; const StrategyInfo& info : strategies())
            m_choice->setItemData(row++, translated(info.summary), Qt::ToolTipRole);
    };
    onLanguageChange(this, explain);
    explain();
    connect(m_choice, &QComboBox::activated, this, [this] {
        followChoice();
        emit searchChosen();
    });

    m_strategy->setObjectName("strategy");
    m_counters->setForegroundRole(QPalette::PlaceholderText);
    for (QWidget* part : std::initializer_list<QWidget*>{m_strategy, m_legend, m_sentence, m_counters})
        markAsLesson(part);
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(5);
    addWidgets(*layout, {m_choice, m_skipsDeadSquares, m_skipsFrozenBoxes, m_strategy, m_pseudocode,
                         m_savings, m_legend});
    m_footer->setObjectName("transportBar");
    QVBoxLayout* footer = makeSectionLayout(m_footer);
    footer->setContentsMargins(14, 4, 12, 4);
    footer->setSpacing(0);
    addWidgets(*footer, {m_sentence, m_counters});
    followChoice();
}

void SearchView::showControls(bool areShown)
{
    m_showsControls = areShown;
    followChoice();
}

void SearchView::present(CanvasScene& scene, const Board& level, const SearchSample* sample)
{
    setLiveText(m_strategy, sample ? sample->strategy : TR("The search"));
    narrate(sample ? narrationOf(*sample)
                   : SearchNarration{{},
                                     tr("Step or play to see the positions that it tries. After the first "
                                        "500 they are sampled.")});
    m_painter.show(sample ? positionOf(level, sample->boxes, sample->player) : level);
    if (sample)
        m_painter.annotate(*sample->deadSquares,
                           sample->packingOrder ? *sample->packingOrder : std::vector<Point>());
    m_painter.showRulers(true);
    scene.showBoard(&m_painter);
    scene.setBlamed(sample ? sample->deadlock.cells : std::vector<Point>());
}

void SearchView::present(CanvasScene& scene, const Board& level, const textbook::SearchStep* step,
                         const Message& obstacle)
{
    setLiveText(m_strategy, verbatim(m_choice->currentText()));
    const QString hint = obstacle.isEmpty()
                             ? tr("Step or play to see every push that it tries. A long search is sampled.")
                             : translated(obstacle);
    narrate(step && obstacle.isEmpty() ? narrationOf(*step, *method()) : SearchNarration{{}, hint});
    m_savings->setVisible(obstacle.isEmpty());
    m_savings->measure(level);
    m_painter.show(step ? positionOf(level, step->boxes, step->player) : level);
    if (step && method()->skipsDeadSquares) {
        const Grid<bool> dead = textbook::deadSquaresOf(level);
        m_painter.annotate(pointsWhere(level.size(), [&](Point point) { return dead[point]; }), {});
    }
    m_painter.showRulers(true);
    scene.showBoard(&m_painter);
    scene.setBlamed(step ? step->blamed : std::vector<Point>());
}

void SearchView::rest()
{
    m_savings->clear();
}

std::optional<textbook::Method> SearchView::method() const
{
    const auto order = m_choice->currentIndex() - 1 - std::ssize(strategies());
    if (order < 0)
        return std::nullopt;
    return textbook::Method{static_cast<textbook::Order>(order), m_skipsDeadSquares->isChecked(),
                            m_skipsFrozenBoxes->isChecked()};
}

const StrategyInfo* SearchView::strategy() const
{
    return m_choice->currentIndex() == 0 || method() ? nullptr : &strategies()[m_choice->currentIndex() - 1];
}

QCheckBox* SearchView::makeRule(const char* name, const Message& text, const Message& help)
{
    QCheckBox* box = makeCheckBox(name, text);
    box->setFocusPolicy(Qt::TabFocus);
    box->setChecked(true);
    setLiveToolTip(box, help);
    connect(box, &QCheckBox::toggled, this, [this] {
        followChoice();
        emit searchChosen();
    });
    return box;
}

void SearchView::followChoice()
{
    const std::optional<textbook::Method> chosen = method();
    m_choice->setVisible(m_showsControls);
    for (QCheckBox* rule : {m_skipsDeadSquares, m_skipsFrozenBoxes})
        rule->setVisible(m_showsControls && chosen);
    m_strategy->setVisible(!m_showsControls || !chosen);
    m_savings->setVisible(chosen.has_value());
    m_pseudocode->setLines(chosen ? textbookPseudocode(*chosen) : checkerPseudocode());
    std::vector<ColourLegend::Entry> entries{{deadSquareSprite, TR("A box here is lost")}};
    if (!chosen)
        entries.push_back({[](int side, const Theme& theme) { return orderSprite(1, side, theme); },
                           TR("Order of packing")});
    m_legend->setEntries(std::move(entries));
    m_legend->setVisible(m_showsControls);
}

void SearchView::narrate(const SearchNarration& narration)
{
    m_pseudocode->setCurrentLine(narration.line);
    m_sentence->setText(narration.sentence);
    m_counters->setText(narration.counters);
}

} // namespace gridwright
