#include "editor/sokoban_design/what_if_view.h"

#include "core/i18n/translation.h"
#include "editor/sokoban_design/preview_list.h"
#include "editor/widgets/colour_legend.h"
#include "editor/widgets/controls.h"

#include <QProgressBar>

namespace gridwright {
namespace {

using Effect = EditOutcome::Effect;

ColourLegend* makeMarkerLegend(const std::vector<std::pair<Marker, Message>>& meanings)
{
    std::vector<ColourLegend::Entry> entries;
    entries.reserve(meanings.size());
    for (const auto& [marker, text] : meanings)
        entries.push_back({std::bind_front(markerSprite, marker), text});
    auto* legend = new ColourLegend;
    legend->setEntries(std::move(entries));
    return legend;
}

} // namespace

WhatIfView::WhatIfView(SokobanDocument& document, SolvabilityCheck& check, SquareLocks& locks)
    : m_document(document),
      m_check(check),
      m_locks(locks),
      m_bar(makeProgressBar(TR("Edits tried"))),
      m_list(new PreviewList("harderEdits", TR("Edits that make it harder"))),
      m_advice(makeHint())
{
    m_advice->setObjectName("whatIfAdvice");
    auto* legend = new QWidget;
    legend->setLayout(
        makeRow({makeMarkerLegend({{Marker::Harder, TR("Harder")}, {Marker::Easier, TR("Easier")}}),
                 makeMarkerLegend({{Marker::Fatal, TR("Unsolvable")}, {Marker::Neutral, TR("No effect")}})}));
    legend->layout()->setContentsMargins({});
    setLiveToolTip(legend, TR("What building or removing a wall on a square does. On a box or a goal: moving "
                              "it by one square."));
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(4);
    addWidgets(*layout, {legend, m_bar, m_list, m_advice});
    layout->setStretchFactor(m_list, 1);

    m_nextShowing.setSingleShot(true);
    m_nextShowing.setInterval(60);
    connect(&m_nextShowing, &QTimer::timeout, this, &WhatIfView::showState);
    connect(m_list, &PreviewList::previewChanged, this, &WhatIfView::annotationChanged);
    connect(m_list, &PreviewList::previewChanged, &m_nextShowing, qOverload<>(&QTimer::start));
    connect(m_list, &PreviewList::chosen, this, &WhatIfView::apply);
    connect(&document, &Document::boardChanged, this, &WhatIfView::forget);
    connect(&check, &SolvabilityCheck::stateChanged, this, &WhatIfView::start);
    connect(&check, &SolvabilityCheck::studied, this, &WhatIfView::start);
    connect(&locks, &SquareLocks::changed, this, [this] {
        forget();
        start();
    });
    onLanguageChange(this, [this] { showState(); });
}

Annotation WhatIfView::annotation() const
{
    const int row = m_list->previewed();
    if (row < 0 || row >= std::ssize(m_harder))
        return {.blamed = m_check.blamed(), .markers = map(), .hasRulers = true};
    const EditOutcome& outcome = m_harder[row];
    auto [board, shift] = outcome.appliedTo(m_document.board());
    Markers markers;
    for (const Edit& edit : {outcome.edit, outcome.second.value_or(outcome.edit)})
        markers.insert({{Marker::Vacated, edit.from + shift}, {Marker::Chosen, edit.to + shift}});
    return {.markers = std::move(markers), .preview = std::move(board), .hasRulers = true};
}

void WhatIfView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    start();
}

void WhatIfView::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    if (m_job.isRunning())
        forget();
}

Nothing WhatIfView::tryAll(const Board& level, const std::set<Point>& locked,
                           const JobContext<Report>& context)
{
    const auto onOutcome = [&](std::size_t index, const EditOutcome& outcome) {
        context.amendQuietly([&](Report& report) { report.outcomes.insert_or_assign(index, outcome); });
    };
    const auto onProgress = [&](double stages) {
        context.amend([&](Report& report) { report.stages = stages; });
    };
    tryEdits(level, {locked, Seconds(20), context.stop, onOutcome, onProgress});
    return {};
}

void WhatIfView::forget()
{
    m_job.cancel();
    m_original.reset();
    m_outcomes.clear();
    m_harder.clear();
    m_stages = 0;
    showState();
}

void WhatIfView::start()
{
    if (!m_original && isVisible() && m_check.solution() && m_check.rating()) {
        m_original = m_check.rating();
        setShare(*m_bar, 0);
        m_job.start(std::bind_front(tryAll, m_document.board(), m_locks.squares()),
                    {.onProgress = [this](Report report) { receive(std::move(report)); },
                     .onFinished = [this](Nothing) { showState(); },
                     .onFailed =
                         [this](const Message& cause) {
                             showState();
                             setLiveText(m_advice, cause);
                         }});
    }
    showState();
}

void WhatIfView::receive(Report report)
{
    for (auto& [index, outcome] : report.outcomes)
        m_outcomes.insert_or_assign(index, std::move(outcome));
    m_stages = std::max(m_stages, report.stages);
    setShare(*m_bar, m_stages / 3);
    if (!m_nextShowing.isActive())
        m_nextShowing.start();
}

void WhatIfView::listHarder()
{
    constexpr std::size_t mostListed = 20;
    // Rows must not change places under the pointer.
    if (m_original && (m_list->previewed() < 0 || m_harder.empty())) {
        std::vector<EditOutcome> harder;
        std::ranges::copy_if(
            m_outcomes | std::views::values, std::back_inserter(harder),
            [this](const EditOutcome& outcome) { return outcome.effectOn(*m_original) == Effect::Harder; });
        m_harder = harderAmong(harder, *m_original);
        m_harder.resize(std::min(m_harder.size(), mostListed));
    }
    QStringList texts;
    for (const EditOutcome& outcome : m_harder) {
        const auto& rating = outcome.rating;
        const QString twists = tr("%Ln twist(s)", nullptr, rating->leastTwists);
        texts += translated(outcome.edit.description()) + '\n' +
                 (outcome.second ? translated(outcome.second->description()) + '\n' : QString()) +
                 tr("%1 (+%L2), %3")
                     .arg(rating->isExact() ? twists : tr("At least %1").arg(twists))
                     .arg(rating->leastTwists - m_original->twists())
                     .arg(tr("%Ln push(es)", nullptr, static_cast<int>(rating->solution.pushes)));
    }
    m_list->setTexts(texts);
}

void WhatIfView::showState()
{
    listHarder();
    m_bar->setVisible(m_job.isRunning());
    Message advice = TR("Point to preview, click to apply.");
    if (!m_original)
        advice = m_check.result() && !m_check.solution() ? TR("This needs a level that can be solved.")
                                                         : TR("Waiting for the verdict…");
    else if (m_harder.empty() && m_job.isRunning())
        advice = TR("Looking for edits that make it harder…");
    else if (m_harder.empty())
        advice = m_original->isExact()
                     ? TR("No edit was found that makes it harder. Try giving it more room.")
                     : TR("This level is too large to compare exactly.");
    setLiveText(m_advice, advice);
    emit annotationChanged();
}

void WhatIfView::apply(int row)
{
    const EditOutcome outcome = m_harder[row];
    auto [board, shift] = outcome.appliedTo(m_document.board());
    m_check.expect(outcome.rating->solution);
    m_document.beginStroke(tr("Make It Harder"));
    m_document.setBoard(std::move(board), shift);
}

// A square shows what a wall there does, or else the best that a step of its box or goal does.
Markers WhatIfView::map() const
{
    std::map<Point, Effect> effects;
    for (const EditOutcome& outcome : m_outcomes | std::views::values) {
        if (outcome.second) // The pairs come last.
            break;
        const auto [kind, from, to] = outcome.edit;
        const bool isOfPiece = kind == Edit::Kind::MoveBox || kind == Edit::Kind::MoveGoal;
        if (kind == Edit::Kind::AddWall || kind == Edit::Kind::RemoveWall ||
            (isOfPiece && stepsBetween(from, to).size() == 1)) {
            const Effect effect = outcome.effectOn(*m_original);
            Effect& shown = effects.try_emplace(from, effect).first->second;
            // One step in doubt is enough to say nothing of the rest.
            shown = std::min(shown, effect) != Effect::Harder && std::max(shown, effect) > Effect::Unsolvable
                        ? Effect::Unknown
                        : std::min(shown, effect);
        }
    }
    // In the order of Effect.
    constexpr std::array signs{Marker::Harder, Marker::Neutral, Marker::Easier, Marker::Fatal};
    Markers markers;
    for (const auto& [square, effect] : effects) {
        if (const auto index = static_cast<std::size_t>(effect); index < signs.size())
            markers.emplace(signs[index], square);
    }
    return markers;
}

} // namespace gridwright
