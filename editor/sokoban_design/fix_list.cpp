#include "editor/sokoban_design/fix_list.h"

#include "core/i18n/translation.h"
#include "editor/sokoban_design/preview_list.h"
#include "editor/widgets/controls.h"

#include <QEvent>
#include <QListWidget>

#include <utility>

namespace gridwright {

FixList::FixList(SokobanDocument& document, SolvabilityCheck& check)
    : m_document(document),
      m_check(check),
      m_start(makePrimaryButton("suggestFix", TR("Suggest a Fix"),
                                TR("Look for one wall, box or goal to change"))),
      m_stop(makeButton("stopFixes", TR("Stop"), TR("Look no further"))),
      m_bar(makeProgressBar(TR("Time used"))),
      m_list(new PreviewList("fixes", TR("Fixes"))),
      m_advice(makeHint())
{
    m_advice->setObjectName("fixAdvice");
    m_stop->setProperty("compact", true);
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(4);
    layout->addWidget(m_start);
    layout->addLayout(makeRow({m_bar, m_stop}));
    layout->addWidget(m_list, 1);
    layout->addWidget(m_advice);
    layout->addStretch();

    connect(m_start, &QPushButton::clicked, this, &FixList::start);
    connect(m_stop, &QPushButton::clicked, this, [this] { finish({}); });
    connect(m_list, &PreviewList::previewChanged, this, &FixList::previewChanged);
    connect(m_list, &PreviewList::chosen, this, &FixList::apply);
    connect(&check, &SolvabilityCheck::stateChanged, this, &FixList::reset);
    onLanguageChange(this, [this] { showState(); });
    showState();
}

void FixList::start()
{
    reset();
    const std::vector<Point> blamed = m_check.blamed();
    const auto search = [board = m_document.board(), blamed](const JobContext<Report>& context) {
        const auto onProgress = [&](double used) {
            context.amend([&](Report& report) { report.timeUsed = used; });
        };
        const auto onFix = [&](std::size_t row, const Fix& fix) {
            context.amend([&](Report& report) { report.fixes.emplace_back(row, fix); });
        };
        suggestFixes(board,
                     {.blamed = blamed, .stop = context.stop, .onProgress = onProgress, .onFix = onFix});
        return Nothing();
    };
    const auto onProgress = [this](const Report& report) {
        if (report.timeUsed)
            setShare(*m_bar, *report.timeUsed);
        for (const auto& [row, fix] : report.fixes)
            showFix(static_cast<int>(row), fix);
    };
    const auto onFinished = [this](Nothing) {
        finish(
            TR("No single edit was found that makes it solvable. Mend the marked squares by hand, or undo."));
    };
    m_job.start(search, {onProgress, onFinished, [this](const Message& cause) { finish(cause); }});
    setShare(*m_bar, 0);
    showState();
}

const Fix* FixList::previewed() const
{
    const int row = m_list->previewed();
    return row < 0 || row >= std::ssize(m_fixes) ? nullptr : &m_fixes[row];
}

void FixList::reset()
{
    m_fixes.clear();
    finish({});
}

void FixList::showFix(int row, const Fix& fix)
{
    m_fixes.resize(std::max<std::size_t>(m_fixes.size(), row + 1));
    m_fixes[row] = fix;
    showState();
    emit previewChanged();
}

void FixList::finish(const Message& wordsForNone)
{
    m_job.cancel();
    if (m_fixes.empty())
        setLiveText(m_advice, wordsForNone);
    showState();
}

void FixList::showState()
{
    QStringList texts;
    for (const Fix& fix : m_fixes)
        texts += translated(fix.description()) + '\n' + translated(fix.figures());
    m_list->setTexts(texts);
    m_start->setVisible(!m_job.isRunning() && m_fixes.empty());
    m_bar->setVisible(m_job.isRunning());
    m_stop->setVisible(m_job.isRunning());
    m_list->setVisible(!m_fixes.empty());
    if (!m_fixes.empty())
        setLiveText(m_advice, TR("Point to preview, click to apply."));
    m_advice->setVisible(!m_advice->text().isEmpty());
}

void FixList::apply(int row)
{
    const Fix fix = m_fixes[row];
    m_check.expect(fix.solution);
    m_document.replaceBoard(fix.appliedTo(m_document.board()).board(), tr("Apply Fix"));
}

} // namespace gridwright
