#include "editor/widgets/colour_legend.h"

#include "editor/render/sprites.h"
#include "editor/widgets/live_text.h"

#include <QPainter>

namespace gridwright {
namespace {

constexpr int swatchSide = 18;

} // namespace

ColourLegend::ColourLegend()
{
    onLanguageChange(this, [this] { setEntries(m_entries); });
}

ColourLegend::Entry ColourLegend::entryFor(Mark mark, const LiveText& text, bool pointsBack)
{
    return {[=](int side, const Theme& theme) { return markSwatch(mark, side, theme, pointsBack); }, text};
}

void ColourLegend::setEntries(std::vector<Entry> entries)
{
    m_entries = std::move(entries);
    QStringList texts;
    for (const Entry& entry : m_entries)
        texts += entry.text();
    setMinimumWidth(swatchSide + 8 + fontMetrics().size(0, texts.join('\n')).width());
    setLiveName(this, TR("Legend"));
    setAccessibleDescription(texts.join('\n'));
    setFixedHeight(rowHeight() * static_cast<int>(m_entries.size()));
    update();
}

void ColourLegend::setCounts(const QStringList& counts)
{
    if (std::exchange(m_counts, counts) != counts)
        update();
}

void ColourLegend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QRect row(0, 0, width(), rowHeight());
    for (const Entry& entry : m_entries) {
        const QRect swatch(0, row.center().y() - swatchSide / 2, swatchSide, swatchSide);
        painter.drawImage(swatch,
                          entry.picture(qRound(swatchSide * devicePixelRatio()), themeFor(palette())));
        painter.drawText(row.adjusted(swatchSide + 8, 0, 0, 0), Qt::AlignVCenter, entry.text());
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, m_counts.value(&entry - m_entries.data()));
        row.translate(0, rowHeight());
    }
}

int ColourLegend::rowHeight() const
{
    return std::max(swatchSide, fontMetrics().height()) + 2;
}

ColourLegend* makeSokobanLegend()
{
    const auto pictureOf = [](Art art) {
        return [art](int side, const Theme&) { return artSprite(art, side); };
    };
    auto* legend = new ColourLegend;
    legend->setEntries({{pictureOf(Art::Box), phrase("gridwright::ColourLegend", "Box")},
                        {pictureOf(Art::Goal), phrase("gridwright::ColourLegend", "Goal")},
                        {pictureOf(Art::BoxOnGoal), phrase("gridwright::ColourLegend", "Box on a goal")}});
    return legend;
}

} // namespace gridwright
