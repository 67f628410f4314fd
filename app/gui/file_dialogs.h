#pragma once

#include "editor/document/document.h"

#include <QStringList>

class QWidget;

// The questions about files that only the user can answer.
namespace gridwright {

QStringList askWhatToOpen(QWidget* parent);

// Empty if cancelled.
QString askWhereToSave(QWidget* parent, const Document& document);

enum class Answer : std::uint8_t { Save, Discard, Cancel };
Answer askAboutUnsavedWork(QWidget* parent, const Document& document);

bool confirmOverwriting(QWidget* parent, const Document& document);
bool confirmLosses(QWidget* parent, const QString& path, const Message& losses);

} // namespace gridwright
