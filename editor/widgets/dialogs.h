#pragma once

#include <QDialog>

#include <functional>

// No dialog runs an event loop of its own. Each is opened, and the work goes on in a callback. A dialog ends
// with its parent, so a callback may use whatever lives as long as that.
namespace gridwright {

// The dialog deletes itself after it has closed.
void openDialog(QDialog* dialog, const std::function<void()>& onAccepted = [] {});

void askForFile(QWidget* parent, const QString& title, const QString& start, const QString& filters,
                const std::function<void(const QString& path)>& onChosen);
void askForFiles(QWidget* parent, const QString& title, const QString& start,
                 const std::function<void(const QStringList& paths)>& onChosen);
void askForFolder(QWidget* parent, const QString& title, const QString& start,
                  const std::function<void(const QString& path)>& onChosen);
// `start` is the path to suggest, and its extension is added to a name that has none.
void askForNewFile(QWidget* parent, const QString& title, const QString& start, const QString& filters,
                   const std::function<void(const QString& path)>& onChosen);

} // namespace gridwright
