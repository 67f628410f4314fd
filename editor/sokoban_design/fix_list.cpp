#include "editor/sokoban_design/fix_list.h"

#include "core/i18n/translation.h"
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
      m_list(makeList("fixes", TR("Fixes"))),
      m_advice(makeHint())
{
    m_advice->setObjectName("fixAdvice");
    m_stop->setProperty("compact", true);
    m_list->setMouseTracking(true);
    m_list->installEventFilter(this);
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(4);
    layout->addWidget(m_start);
    layout->addLayout(makeRow({m_bar, m_stop}));
    layout->addWidget(m_list, 1);
    layout->addWidget(m_advice);
    layout->addStretch();

    connect(m_start, &QPushButton::clicked, this, &FixList::start);
    connect(m_stop, &QPushButton::clicked, this, [this] { finish({}); });
    connect(m_list, &QListWidget::entered, this, [this](const QModelIndex& index) { preview(index.row()); });
    connect(m_list, &QListWidget::currentRowChanged, this, &FixList::preview);
    connect(m_list, &QListWidget::viewportEntered, this, [this] { preview(-1); });
    onChoosing(*m_list, [this](int row) { apply(row); });
    connect(&check, &SolvabilityCheck::stateChanged, this, &FixList::reset);
    onLanguageChange(this, [this] {
        for (int row = 0; row < m_list->count(); ++row)
            showFix(row, m_fixes[row]);
    });
    showState();
}

void FixList::start()
{
    reset();
    const std::vector<Point> blamed =
        m_check.result() ? m_check.result()->reason.cells : std::vector<Point>();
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

bool FixList::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        preview(-1);
    return QWidget::eventFilter(watched, event);
}

void FixList::reset()
{
    preview(-1);
    m_list->clear();
    m_fixes.clear();
    finish({});
}

void FixList::showFix(int row, const Fix& fix)
{
    if (row == m_list->count()) {
        m_fixes.emplace_back();
        m_list->addItem(QString());
    }
    m_fixes[row] = fix;
    m_list->item(row)->setText(translated(fix.description()) + '\n' + translated(fix.figures()));
    showState();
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
    m_start->setVisible(!m_job.isRunning() && m_fixes.empty());
    m_bar->setVisible(m_job.isRunning());
    m_stop->setVisible(m_job.isRunning());
    m_list->setVisible(!m_fixes.empty());
    if (!m_fixes.empty())
        setLiveText(m_advice, TR("Point to preview, click to apply."));
    m_advice->setVisible(!m_advice->text().isEmpty());
}

void FixList::preview(int row)
{
    if (std::exchange(m_previewed, row) == row)
        return;
    emit previewChanged();
}

void FixList::apply(int row)
{
    const Fix fix = m_fixes[row];
    m_check.expect(fix.solution);
    m_document.replaceBoard(fix.appliedTo(m_document.board()), tr("Apply Fix"));
}

} // namespace gridwright
