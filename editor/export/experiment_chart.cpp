#include "editor/export/experiment_chart.h"

#include "core/experiments/trial_records.h"
#include "core/i18n/translation.h"
#include "editor/export/picture_export.h"

#include <QPainter>
#include <QRegularExpression>

namespace gridwright {
namespace {

constexpr int chartMargin = 12;
constexpr int rowsAboveChart = 2; // The title, and the scale.

// 1, 2 or 5 times a power of ten, so that at most `count` of them reach `most`.
double tickFor(double most, int count)
{
    const double power = std::pow(10, std::floor(std::log10(most / count)));
    for (const double factor : {1, 2, 5}) {
        if (most <= count * factor * power)
            return factor * power;
    }
    return 10 * power;
}

QString chartNumber(double number)
{
    return QLocale().toString(number, number >= 100 ? 'f' : 'g', number >= 100 ? 0 : 3);
}

// Control characters would make an SVG file malformed.
QString chartLabel(const Message& name)
{
    static const QRegularExpression control("[\\p{Cc}\\x{fffe}\\x{ffff}]");
    return translated(name).remove(control);
}

} // namespace

struct ExperimentChart::Frame {
    int left;  // Of the plot.
    int right; // Of the plot.
    int width;
    double tick;
    double end; // Of the scale.
    const Theme& theme;

    double xOf(double value) const { return left + (right - left) * value / end; }
};

ExperimentChart::ExperimentChart(std::vector<Summary> summaries, Measure measure, const QFont& font)
    : m_summaries(std::move(summaries)), m_measure(measure), m_font(font)
{
}

int ExperimentChart::height() const
{
    int rows = rowsAboveChart;
    for (std::size_t row = 0; row < m_summaries.size(); ++row)
        rows += startsGroup(row) ? 2 : 1;
    return rows * rowHeight() + chartMargin;
}

void ExperimentChart::paint(QPainter& painter, int width, const Theme& theme) const
{
    const Frame frame = frameFor(width, theme);
    QFont strong = m_font;
    strong.setBold(true);
    painter.setRenderHint(QPainter::Antialiasing);
    paintScale(painter, frame);
    int top = rowsAboveChart * rowHeight();
    for (std::size_t row = 0; row < m_summaries.size(); ++row, top += rowHeight()) {
        if (startsGroup(row)) {
            painter.setFont(strong);
            painter.setPen(theme.wall);
            painter.drawText(QRect(chartMargin, top, width, rowHeight()), Qt::AlignVCenter,
                             chartLabel(m_summaries[row].group));
            top += rowHeight();
        }
        paintRow(painter, frame, m_summaries[row], top);
    }
}

int ExperimentChart::rowHeight() const
{
    return QFontMetrics(m_font).height() + 7;
}

ExperimentChart::Frame ExperimentChart::frameFor(int width, const Theme& theme) const
{
    const QFontMetrics metrics(m_font);
    int names = 0;
    double most = 0;
    for (const Summary& summary : m_summaries) {
        names = std::max(names, metrics.horizontalAdvance(chartLabel(summary.solver)));
        most = std::max(most, summary.spreadOf(m_measure).most);
    }
    most = most > 0 ? most : 5;
    const int counts = metrics.horizontalAdvance(tr("%1 of %2 solved").arg(8888).arg(8888));
    const int left = 3 * chartMargin + std::min(names + 2, width / 3);
    const int right = width - counts - chartMargin;
    const int label = metrics.horizontalAdvance(chartNumber(most) + "00");
    const double tick = tickFor(most, std::clamp((right - left) / label, 1, 7));
    return {left, right, width, tick, tick * std::max(1.0, std::ceil(most / tick)), theme};
}

void ExperimentChart::paintScale(QPainter& painter, const Frame& frame) const
{
    painter.setFont(m_font);
    painter.setPen(frame.theme.wall);
    const QString title = tr("%1: the median, the middle half and the range, over the solved mazes")
                              .arg(translated(measures()[static_cast<std::size_t>(m_measure)].name));
    painter.drawText(QRect(chartMargin, 2, frame.width, rowHeight()), Qt::AlignVCenter,
                     QFontMetrics(m_font).elidedText(title, Qt::ElideRight, frame.width - chartMargin));
    for (int index = 0; index <= qRound(frame.end / frame.tick); ++index) {
        const double x = std::round(frame.xOf(index * frame.tick)) + 0.5;
        painter.setPen(frame.theme.wall);
        painter.drawText(QRectF(x - 50, rowHeight(), 100, rowHeight()), Qt::AlignCenter,
                         chartNumber(index * frame.tick));
        painter.setPen(frame.theme.of(Mark::Abandoned).fill);
        painter.drawLine(QPointF(x, rowsAboveChart * rowHeight()), QPointF(x, height() - chartMargin));
    }
}

void ExperimentChart::paintRow(QPainter& painter, const Frame& frame, const Summary& summary, int top) const
{
    const QRect name(2 * chartMargin, top, frame.left - 3 * chartMargin, rowHeight());
    painter.setFont(m_font);
    painter.setPen(frame.theme.wall);
    painter.drawText(
        name, Qt::AlignVCenter,
        QFontMetrics(m_font).elidedText(chartLabel(summary.solver), Qt::ElideMiddle, name.width()));
    painter.setPen(summary.right < summary.runs ? frame.theme.bad : frame.theme.wall);
    painter.drawText(QRect(0, top, frame.width - chartMargin, rowHeight()), Qt::AlignVCenter | Qt::AlignRight,
                     tr("%1 of %2 solved").arg(summary.solved).arg(summary.runs));
    if (summary.solved == 0)
        return;
    const Spread& spread = summary.spreadOf(m_measure);
    const double middle = top + rowHeight() / 2.0;
    const double half = 0.3 * rowHeight();
    const auto stroke = [&](double value, double reach) {
        painter.drawLine(QPointF(frame.xOf(value), middle - reach),
                         QPointF(frame.xOf(value), middle + reach));
    };
    painter.setPen(QPen(frame.theme.accent, 1.2));
    painter.drawLine(QPointF(frame.xOf(spread.least), middle), QPointF(frame.xOf(spread.most), middle));
    stroke(spread.least, half / 2);
    stroke(spread.most, half / 2);
    painter.setBrush(frame.theme.of(Mark::Visited).fill);
    painter.drawRect(QRectF(QPointF(frame.xOf(spread.lowerQuartile), middle - half),
                            QPointF(frame.xOf(spread.upperQuartile), middle + half)));
    painter.setPen(QPen(frame.theme.wall, 2, Qt::SolidLine, Qt::FlatCap));
    stroke(spread.median, half);
}

bool ExperimentChart::startsGroup(std::size_t row) const
{
    const QString group = translated(m_summaries[row].group);
    return !group.isEmpty() && (row == 0 || translated(m_summaries[row - 1].group) != group);
}

void requireResultsTarget(const QString& path, const Experiment& experiment)
{
    if (!path.contains(QRegularExpression("\\.(csv|svg|png)$", QRegularExpression::CaseInsensitiveOption)))
        throw Error(phrase("Experiment", "The results can be written as .csv, .svg or .png, not as \"%1\".")
                        .arg(path.toStdString()));
    const auto isThatFile = [&](const GivenMaze& maze) { return QFileInfo(maze.path) == QFileInfo(path); };
    if (QFileInfo::exists(path) && std::ranges::any_of(experiment.given, isThatFile))
        throw Error(phrase("Experiment", "%1 is among the mazes. Write the results to another place.")
                        .arg(path.toStdString()));
}

std::string resultsFileOf(const QString& path, const Experiment& experiment, const std::vector<Trial>& trials,
                          Measure measure)
{
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        return csvOf(experiment, trials);
    constexpr int width = 900;
    QFont font;
    font.setPixelSize(13);
    const ExperimentChart chart(summariesOf(experiment, trials, true), measure, font);
    const QSize size(width, chart.height());
    const auto paint = [&](QPainter& painter) {
        painter.fillRect(QRect({}, size), Qt::white);
        chart.paint(painter, width, lightTheme());
    };
    if (path.endsWith(".svg", Qt::CaseInsensitive))
        return svgOf(size, paint);
    constexpr int mostPixels = 32'000; // QPainter draws no further.
    if (size.height() > mostPixels)
        throw Error(phrase("Experiment", "The chart has too many rows for a PNG. Save it as .svg."));
    const int sharpness = 2 * size.height() > mostPixels ? 1 : 2;
    QImage image(size * sharpness, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(sharpness, sharpness);
    paint(painter);
    painter.end();
    return pngOf(image);
}

} // namespace gridwright
