#pragma once

#include "editor/document/document.h"

#include <QDir>
#include <QStringList>

class QWidget;

// The questions about files that only the user can answer.
namespace gridwright {

// Of the file that was last opened or saved.
QDir lastFolder();

// Each returns at once, and calls back unless the user cancels.
void askWhatToOpen(QWidget* parent, const std::function<void(const QStringList& paths)>& open);
void askWhichFolderToOpen(QWidget* parent, const std::function<void(const QStringList& paths)>& open);

// `format` is the one chosen in the dialog's list. With `avoidsOwnFile` it suggests another name.
void askWhereToSave(QWidget* parent, const Document& document, bool avoidsOwnFile,
                    const std::function<void(const QString& path, const Format& format)>& save);
// The name decides, except between formats that end alike. Throws for a name that suits no format.
const Format& formatToSaveAs(const QString& path, const Format& chosen);

using Continuation = std::function<void()>;

void askAboutUnsavedWork(QWidget* parent, const Document& document, bool hasUnkeptResults, Continuation save,
                         Continuation discard);
void askAboutChangedFile(QWidget* parent, const QString& path, Continuation overwrite, Continuation saveAs);
void offerSaveAs(QWidget* parent, const Message& obstacle, Continuation saveAs);
void confirmLosses(QWidget* parent, const QString& path, const Message& losses, Kind kind, Continuation save);
void confirmDiscardingRecovery(QWidget* parent, Continuation discard);

} // namespace gridwright
