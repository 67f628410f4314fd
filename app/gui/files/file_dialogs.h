#pragma once

#include "editor/document/document.h"

#include <QDir>
#include <QStringList>

class QWidget;

// The questions about files that only the user can answer.
namespace gridwright {

// Of the file that was last opened or saved.
QDir lastFolder();

QStringList askWhatToOpen(QWidget* parent);

QStringList askWhichFolderToOpen(QWidget* parent);

struct SaveChoice {
    QString path;
    const Format* format;
};

// Empty if cancelled. Throws for a name that suits no format. With `avoidsOwnFile` it suggests another name.
std::optional<SaveChoice> askWhereToSave(QWidget* parent, const Document& document, bool avoidsOwnFile);

enum class Answer : std::uint8_t { Save, SaveAs, Discard, Cancel };
Answer askAboutUnsavedWork(QWidget* parent, const Document& document, bool hasUnkeptResults);
// Save means over the other program's changes.
Answer askAboutChangedFile(QWidget* parent, const QString& path);
bool offerSaveAs(QWidget* parent, const Message& obstacle);

bool confirmLosses(QWidget* parent, const QString& path, const Message& losses, Kind kind);
bool confirmDiscardingRecovery(QWidget* parent);

// Whether a modal dialog is open, or has closed without yet returning its answer.
bool isAwaitingAnswer();

} // namespace gridwright
