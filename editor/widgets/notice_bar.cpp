#include "editor/widgets/notice_bar.h"

#include "core/i18n/translation.h"
#include "editor/render/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QProgressBar>

namespace gridwright {

NoticeBar::NoticeBar()
    : m_problemText(makeLabel()),
      m_workText(makeLabel()),
      m_recoveryText(makeLabel()),
      m_readingText(makeLabel()),
      m_share(makeProgressBar(TR("Progress"))),
      m_remedyButton(makeButton("remedy", {}, TR("Deal with this problem"))),
      m_changeReading(makeButton("changeReading", TR("Change…"),
                                 TR("Compare the reading with its source, and change it")))
{
    setObjectName("noticeBar");
    m_problemRow->setObjectName("problemRow");

    auto* sign = new QLabel;
    sign->setPixmap(icon("invalid", themeFor(palette()).bad).pixmap(QSize(22, 22), devicePixelRatio()));
    QAction* dismiss =
        makeAction(this, "dismissNotice", TR("Dismiss"), TR("Dismiss this message"), icon("close"));
    connect(dismiss, &QAction::triggered, this, &NoticeBar::dismissProblems);
    m_problemText->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problemText->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* problemRow = new QHBoxLayout(m_problemRow);
    problemRow->setContentsMargins(12, 6, 8, 6);
    problemRow->addWidget(sign);
    problemRow->addWidget(m_problemText, 1);
    problemRow->addWidget(m_remedyButton);
    // Through a copy, since the remedy may dismiss the problems.
    connect(m_remedyButton, &QPushButton::clicked, this, [this] {
        const std::function<void()> remedy = m_remedy;
        remedy();
    });
    problemRow->addWidget(makeToolButton(dismiss));

    QPushButton* cancel = makeButton("cancelWork", TR("Cancel"), TR("Stop this work"));
    connect(cancel, &QPushButton::clicked, this, &NoticeBar::cancelRequested);
    auto* workRow = new QHBoxLayout(m_workRow);
    workRow->setContentsMargins(12, 6, 8, 6);
    workRow->addWidget(m_workText, 2);
    workRow->addWidget(m_share, 1);
    workRow->addWidget(cancel);

    QVBoxLayout* rows = makeSectionLayout(this);
    fillRecoveryRow();
    rows->addWidget(m_recoveryRow);
    rows->addWidget(m_problemRow);
    fillReadingRow();
    rows->addWidget(m_readingRow);
    rows->addWidget(m_workRow);

    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, &NoticeBar::refresh);
    onLanguageChange(this, [this] { refresh(); });
    refresh();
}

void NoticeBar::addProblem(const Message& text)
{
    constexpr int mostShown = 5;
    m_problems.removeIf(
        [shown = translated(text)](const Message& problem) { return translated(problem) == shown; });
    m_problems += text;
    if (m_problems.size() > mostShown)
        m_problems.removeFirst();
    refresh();
}

void NoticeBar::offerRemedy(const Message& label, std::function<void()> remedy)
{
    setLiveText(m_remedyButton, label);
    m_remedy = std::move(remedy);
    refresh();
}

void NoticeBar::dismissProblems()
{
    m_remedy = {};
    m_problems.clear();
    refresh();
}

QString NoticeBar::problems() const
{
    constexpr int longestShown = 500; // A message may quote a line of any length.
    QStringList lines;
    for (const Message& problem : m_problems) {
        const QString line = translated(problem);
        lines += line.size() > longestShown ? line.left(longestShown) + u'…' : line;
    }
    return lines.join('\n');
}

void NoticeBar::beginWork(const Message& text)
{
    setLiveText(m_workText, text);
    setShare(*m_share, 0);
    m_delay.start();
}

void NoticeBar::showShareOfWork(double share)
{
    setShare(*m_share, share);
}

void NoticeBar::offerRecovery(const Message& text)
{
    setLiveText(m_recoveryText, text);
    refresh();
    if (!text.isEmpty())
        m_recoveryRow->setFocus();
}

void NoticeBar::endWork()
{
    m_workText->clear();
    refresh();
}

void NoticeBar::showReading(const Message& text, bool canBeChanged)
{
    setLiveText(m_readingText, text);
    m_changeReading->setVisible(canBeChanged);
    refresh();
}

void NoticeBar::fillReadingRow()
{
    m_readingRow->setObjectName("readingRow");
    m_readingText->setObjectName("reading");
    m_readingText->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QAction* dismiss =
        makeAction(this, "dismissReading", TR("Dismiss"), TR("Dismiss this message"), icon("close"));
    connect(dismiss, &QAction::triggered, this, &NoticeBar::readingDismissed);
    connect(m_changeReading, &QPushButton::clicked, this, &NoticeBar::otherReadingRequested);
    auto* row = new QHBoxLayout(m_readingRow);
    row->setContentsMargins(16, 6, 8, 6);
    row->addWidget(m_readingText, 1);
    row->addWidget(m_changeReading);
    row->addWidget(makeToolButton(dismiss));
}

void NoticeBar::fillRecoveryRow()
{
    m_recoveryRow->setObjectName("recoveryRow");
    m_recoveryText->setObjectName("recoveryOffer");
    m_recoveryText->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* restore =
        makePrimaryButton("restoreWork", TR("Restore"), TR("Open this work as it was last autosaved"));
    QPushButton* discard = makeButton("discardWork", TR("Discard…"), TR("Delete what was autosaved"));
    connect(restore, &QPushButton::clicked, this, &NoticeBar::restoreRequested);
    connect(discard, &QPushButton::clicked, this, &NoticeBar::discardRequested);
    restore->setAutoDefault(true);
    m_recoveryRow->setFocusProxy(restore);
    auto* row = new QHBoxLayout(m_recoveryRow);
    row->setContentsMargins(16, 6, 8, 6);
    row->addWidget(m_recoveryText, 1);
    row->addWidget(restore);
    row->addWidget(discard);
}

void NoticeBar::refresh()
{
    const bool showsWork = !m_workText->text().isEmpty() && !m_delay.isActive();
    m_problemText->setText(problems());
    m_problemRow->setVisible(!m_problems.isEmpty());
    m_remedyButton->setVisible(m_remedy != nullptr);
    m_workRow->setVisible(showsWork);
    m_recoveryRow->setVisible(!m_recoveryText->text().isEmpty());
    m_readingRow->setVisible(!m_readingText->text().isEmpty());
    setVisible(showsWork || !m_problems.isEmpty() || !m_recoveryRow->isHidden() || !m_readingRow->isHidden());
}

} // namespace gridwright
