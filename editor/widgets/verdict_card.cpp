#include "editor/widgets/verdict_card.h"

#include "core/i18n/translation.h"
#include "editor/render/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QPainter>

namespace gridwright {
namespace {

constexpr QRect signRect(10, 8, 22, 22);

} // namespace

VerdictCard::VerdictCard() : m_heading(makeHeading({}, 1.1)), m_text(makeLabel()), m_detail(makeLabel())
{
    setObjectName("card");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(signRect.right() + 8, 9, 10, 9);
    column->setSpacing(3);
    column->addWidget(m_heading);
    column->addWidget(m_text);
    column->addWidget(m_detail);
    m_detail->setObjectName("verdictDetail");
    hide();
}

void VerdictCard::showVerdict(Verdict verdict, const LiveText& text, const LiveText& heading)
{
    m_verdict = verdict;
    setLiveText(m_heading, heading().isEmpty() ? nameOf(verdict) : heading);
    setLiveText(m_text, text);
    setDetail({});
    show();
    update();
}

void VerdictCard::showThinking()
{
    showVerdict(Verdict::Unknown, TR("The answer will appear here."), TR("Thinking…"));
    m_verdict.reset();
}

void VerdictCard::setDetail(const LiveText& text)
{
    setLiveText(m_detail, text);
    m_detail->setVisible(!m_detail->text().isEmpty());
}

QString VerdictCard::heading() const
{
    return m_heading->text();
}

QString VerdictCard::text() const
{
    return m_text->text();
}

void VerdictCard::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    (m_verdict ? icon(QString::fromUtf8(idOf(*m_verdict)), themeFor(palette()).of(*m_verdict))
               : icon("thinking"))
        .paint(&painter, signRect);
}

} // namespace gridwright
