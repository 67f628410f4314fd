#include "editor/export/captions.h"

#include <QCoreApplication>

namespace gridwright {

QString usualHeadingOf(const Maze& maze)
{
    if (!maze.title.empty())
        return QString::fromStdString(maze.title);
    return maze.hasTerrain() ? QCoreApplication::translate("Worksheet", "Find the cheapest way to the flag")
                             : QCoreApplication::translate("Worksheet", "Find the way to the flag");
}

QString usualHeadingOf(const Collection& collection)
{
    return collection.title.empty() ? QCoreApplication::translate("Worksheet", "Push every box onto a goal")
                                    : QString::fromStdString(collection.title);
}

QString headingFor(const ExportRequest& request)
{
    return request.options.title.isEmpty()
               ? std::visit([](const auto& content) { return usualHeadingOf(content); }, request.content)
               : request.options.title;
}

QString captionOf(const Level& level, int number, const std::string& author)
{
    const QString digits = QString::number(number);
    const QString name = QString::fromStdString(level.title);
    const QString caption = name.isEmpty() || name == digits
                                ? QCoreApplication::translate("Worksheet", "Level %1").arg(digits)
                                : QCoreApplication::translate("Worksheet", "%1. %2").arg(digits, name);
    return author.empty() ? caption
                          : QCoreApplication::translate("Worksheet", "%1, by %2")
                                .arg(caption, QString::fromStdString(author));
}

} // namespace gridwright
