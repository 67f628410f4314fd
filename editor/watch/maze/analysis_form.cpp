#include "editor/watch/maze/analysis_form.h"

#include "core/i18n/translation.h"
#include "editor/render/sprites.h"
#include "editor/widgets/colour_legend.h"
#include "editor/widgets/controls.h"

#include <QRadioButton>

namespace gridwright {

AnalysisForm::AnalysisForm() : m_finding(makeHeading({})), m_help(makeHint()), m_legend(new ColourLegend)
{
    QVBoxLayout* layout = makeSectionLayout(this);
    for (int index = 0; const Analysis& each : analyses()) {
        auto* button = new QRadioButton;
        setLiveText(button, each.name);
        button->setObjectName(QString::fromUtf8(each.id));
        setLiveToolTip(button, each.help);
        m_choices.addButton(button, index++);
        layout->addWidget(button, 0, Qt::AlignLeft);
    }
    m_choices.button(0)->setChecked(true);
    m_finding->setObjectName("finding");
    layout->addSpacing(8);
    addWidgets(*layout, {m_finding, m_help, m_legend});
    connect(&m_choices, &QButtonGroup::idClicked, this, &AnalysisForm::chosen);
}

void AnalysisForm::showResult(const AnalysisResult* result)
{
    setLiveText(m_finding, result ? result->summary : TR("Working…"));
    setLiveText(m_help, analysis().help);
    std::vector<ColourLegend::Entry> entries;
    for (int part = 0; result && result->furthest > 0 && part <= 2; ++part) {
        const auto swatch = [part](int side, const Theme& theme) {
            QImage image(side, side, QImage::Format_RGB32);
            image.fill(theme.heatColour(part / 2.0));
            return image;
        };
        entries.push_back(
            {swatch, [moves = result->furthest * part / 2] { return tr("%Ln move(s)", nullptr, moves); }});
    }
    QStringList counts;
    for (const AnalysisResult::Kind& kind :
         result ? std::span(result->kinds) : std::span<const AnalysisResult::Kind>()) {
        const auto swatch = [group = kind.group](int side, const Theme& theme) {
            if (group == 0)
                return stairsSprite(true, false, side, theme);
            QImage image(side, side, QImage::Format_RGB32);
            image.fill(theme.groupColour(group));
            return image;
        };
        entries.push_back(
            {swatch, kind.group == 0 ? kind.name : TR("%1: %2").arg(kind.group).arg(kind.name)});
        counts += QLocale().toString(qint64{kind.count});
    }
    m_legend->setEntries(std::move(entries));
    m_legend->setCounts(counts);
}

} // namespace gridwright
