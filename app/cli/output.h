#pragma once

#include "core/base/message.h"
#include "core/base/point.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonObject>

#include <span>

// Everything printed goes through here, so that text from a file cannot send control codes to a terminal.
namespace gridwright::cli {

void printLine(const QString& text);
void printLine(const Message& text);
void printJson(const QJsonObject& object);

// Exactly, unless standard output is a terminal.
void printFile(std::string_view text);

// On standard error.
void printProblem(const Message& text);
// A line that belongs to the problem above.
void printDetail(const QString& line);

// A piece of what a user's program has printed.
void printLog(std::string_view text);

QJsonArray toJson(std::span<const Point> points);

// A line on standard error that is redrawn in place, and only if that is a terminal.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar() { clear(); }
    Q_DISABLE_COPY_MOVE(ProgressBar)

    void show(double fraction, const Message& status);
    void clear();

private:
    QElapsedTimer m_sinceDrawn;
    bool m_isVisible = false;
};

} // namespace gridwright::cli
