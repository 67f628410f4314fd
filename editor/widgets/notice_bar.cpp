#include "editor/widgets/notice_bar.h"

#include "editor/render/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QProgressBar>

namespace gridwright {

NoticeBar::NoticeBar() : m_problemText(makeLabel()), m_workText(makeLabel())
{
    setObjectName("noticeBar");
    m_problemRow->setObjectName("problemRow");

    auto* sign = new QLabel;
    sign->setPixmap(icon("invalid", themeFor(palette()).bad).pixmap(QSize(22, 22), devicePixelRatio()));
    QAction* dismiss =
        makeAction(this, "dismissNotice", tr("Dismiss"), tr("Dismiss this message"), icon("close"));
    connect(dismiss, &QAction::triggered, this, &NoticeBar::dismissProblems);
    m_problemText->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problemText->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* problemRow = new QHBoxLayout(m_problemRow);
    problemRow->setContentsMargins(12, 6, 8, 6);
    problemRow->addWidget(sign);
    problemRow->addWidget(m_problemText, 1);
    problemRow->addWidget(makeToolButton(dismiss));

    auto* busy = new QProgressBar;
    busy->setRange(0, 0);
    QPushButton* cancel = makeButton("cancelWork", tr("Cancel"), tr("Stop this work"));
    connect(cancel, &QPushButton::clicked, this, &NoticeBar::cancelRequested);
    auto* workRow = new QHBoxLayout(m_workRow);
    workRow->setContentsMargins(12, 6, 8, 6);
    workRow->addWidget(m_workText, 2);
    workRow->addWidget(busy, 1);
    workRow->addWidget(cancel);

    QVBoxLayout* rows = makeSectionLayout(this);
    rows->addWidget(m_problemRow);
    rows->addWidget(m_workRow);

    m_patience.setSingleShot(true);
    m_patience.setInterval(200);
    connect(&m_patience, &QTimer::timeout, this, &NoticeBar::refresh);
    refresh();
}

void NoticeBar::addProblem(const QString& text)
{
    constexpr int mostShown = 5;
    m_problems.removeAll(text);
    m_problems += text;
    if (m_problems.size() > mostShown)
        m_problems.removeFirst();
    refresh();
}

void NoticeBar::dismissProblems()
{
    m_problems.clear();
    refresh();
}

void NoticeBar::beginWork(const QString& text)
{
    m_workText->setText(text);
    m_patience.start();
}

void NoticeBar::endWork()
{
    m_workText->clear();
    refresh();
}

void NoticeBar::refresh()
{
    const bool showsWork = !m_workText->text().isEmpty() && !m_patience.isActive();
    m_problemText->setText(problems());
    m_problemRow->setVisible(!m_problems.isEmpty());
    m_workRow->setVisible(showsWork);
    setVisible(showsWork || !m_problems.isEmpty());
}

} // namespace gridwright
