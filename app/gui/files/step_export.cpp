#include "app/gui/files/step_export.h"

#include "app/gui/files/file_dialogs.h"
#include "core/formats/save_target.h"
#include "editor/canvas/playback_control.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/lesson_text.h"
#include "editor/widgets/live_text.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QSvgGenerator>

namespace gridwright {
namespace {

// The lesson's parts in two columns, without the gaps that controls leave between them.
class StepPicture {
public:
    explicit StepPicture(const Page& page) : m_background(page.palette().window().color())
    {
        addColumn(page, 0);
        addColumn(*page.mode().panel(), m_size.width());
    }

    QImage image(double ratio) const
    {
        QImage image(m_size * ratio, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        paint(image);
        return image;
    }

    QByteArray svg(int dotsToInch) const
    {
        QBuffer buffer;
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setResolution(dotsToInch);
        generator.setSize(m_size);
        generator.setViewBox(QRect(QPoint(), m_size));
        paint(generator);
        return buffer.data();
    }

private:
    void addColumn(const QWidget& container, int left)
    {
        constexpr int gap = 6;
        int top = 0;
        for (QWidget* part : lessonPartsIn(container)) {
            const bool isBoard = qobject_cast<QGraphicsView*>(part) != nullptr;
            top += isBoard && top == 0 ? 0 : gap;
            m_parts.emplace_back(part, QPoint(left + part->mapTo(&container, QPoint()).x(), top));
            top += part->height();
            m_size = m_size.expandedTo({left + container.width(), top + gap});
        }
    }

    // The board goes first, since SVG has no clipping to keep a zoomed one off the rest.
    void paint(QPaintDevice& device) const
    {
        QPainter painter(&device);
        QRegion around(QRect(QPoint(), m_size));
        for (const auto& [part, corner] : m_parts) {
            if (auto* view = qobject_cast<QGraphicsView*>(part)) {
                view->render(&painter, QRect(corner, view->size()), view->rect());
                around -= QRect(corner, view->size());
            }
        }
        for (const QRect& rect : around)
            painter.fillRect(rect, m_background);
        for (const auto& [part, corner] : m_parts) {
            if (!qobject_cast<QGraphicsView*>(part))
                part->render(&painter, corner, {}, QWidget::DrawChildren);
        }
    }

    std::vector<std::pair<QWidget*, QPoint>> m_parts;
    QSize m_size{0, 0};
    QColor m_background;
};

QByteArray pngOf(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

void StepExport::start(Page& page, const QString& suffix)
{
    PlaybackControl* control = page.mode().playbackControl();
    if (control)
        control->pause();
    const Document& document = page.document();
    const QDir folder = document.path().isEmpty() ? lastFolder() : QFileInfo(document.path()).dir();
    const QString name =
        QString("%1-%2.%3")
            .arg(QFileInfo(document.displayName()).completeBaseName(),
                 QString::number(control && control->playback() ? control->playback()->position() : 0),
                 suffix);
    askForNewFile(&page, tr("Export This Step"), unusedPathLike(folder.filePath(name)),
                  QString("%1 (*.%2)").arg(suffix.toUpper(), suffix), [this, &page](const QString& path) {
                      try {
                          save(page, path);
                      } catch (const Error& error) {
                          emit failed(error.message());
                      }
                  });
}

void StepExport::save(const Page& page, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "png" && suffix != "svg")
        throw Error(TR("The name of a step's picture must end in .png or .svg."));
    const SaveTarget target(path, page.document().inputs());
    target.requireInputKeptWhole(phrase("Export", "An export cannot be opened again."));

    const StepPicture picture(page);
    const QImage image = suffix == "png" ? picture.image(page.devicePixelRatio()) : QImage();
    const QByteArray svg = suffix == "svg" ? picture.svg(page.logicalDpiY()) : QByteArray();
    m_jobs.remove_if([](const Job<Nothing>& job) { return !job.isRunning(); });
    m_jobs.emplace_back().start(
        [target, image, svg](const JobContext<>&) {
            target.write((image.isNull() ? svg : pngOf(image)).toStdString());
            return Nothing();
        },
        {.onFinished = [this,
                        path](Nothing) { emit saved(tr("Exported %1.").arg(QFileInfo(path).fileName())); },
         .onFailed = [this](const Message& cause) { emit failed(cause); }});
}

} // namespace gridwright
