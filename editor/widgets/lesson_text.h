#pragma once

#include <QList>
#include <QString>

class QWidget;

// The parts of the window that a class should read: the board, the pseudocode, the narration and their like.
// Their text can be enlarged, and a picture of a step is made of them.
namespace gridwright {

void markAsLesson(QWidget* part);

// Those that are shown, from the top down.
QList<QWidget*> lessonPartsIn(const QWidget& container);

// A style sheet that gives them this size of text.
QString lessonStyle(int pixelSize);

} // namespace gridwright
