#include "editor/widgets/lesson_text.h"

#include <QVariant>
#include <QWidget>

namespace gridwright {

void markAsLesson(QWidget* part)
{
    part->setProperty("lesson", true);
}

QList<QWidget*> lessonPartsIn(const QWidget& container)
{
    QList<QWidget*> parts = container.findChildren<QWidget*>();
    parts.removeIf(
        [](const QWidget* part) { return !part->isVisible() || !part->property("lesson").toBool(); });
    std::ranges::sort(parts, {}, [&](const QWidget* part) { return part->mapTo(&container, QPoint()).y(); });
    return parts;
}

QString lessonStyle(int pixelSize)
{
    return QString(R"(*[lesson="true"], *[lesson="true"] QWidget { font-size: %1px; })").arg(pixelSize);
}

} // namespace gridwright
