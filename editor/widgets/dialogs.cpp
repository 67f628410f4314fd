#include "editor/widgets/dialogs.h"

#include <QFileDialog>

namespace gridwright {

void openDialog(QDialog* dialog, const std::function<void()>& onAccepted)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, onAccepted);
    dialog->open();
}

void askForFile(QWidget* parent, const QString& title, const QString& start, const QString& filters,
                const std::function<void(const QString& path)>& onChosen)
{
    auto* dialog = new QFileDialog(parent, title, start, filters);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openDialog(dialog, [dialog, onChosen] { onChosen(dialog->selectedFiles().value(0)); });
}

void askForFiles(QWidget* parent, const QString& title, const QString& start,
                 const std::function<void(const QStringList& paths)>& onChosen)
{
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    openDialog(dialog, [dialog, onChosen] { onChosen(dialog->selectedFiles()); });
}

void askForFolder(QWidget* parent, const QString& title, const QString& start,
                  const std::function<void(const QString& path)>& onChosen)
{
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setFileMode(QFileDialog::Directory);
    openDialog(dialog, [dialog, onChosen] { onChosen(dialog->selectedFiles().value(0)); });
}

void askForNewFile(QWidget* parent, const QString& title, const QString& start, const QString& filters,
                   const std::function<void(const QString& path)>& onChosen)
{
    auto* dialog = new QFileDialog(parent, title, start, filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(start).suffix());
    openDialog(dialog, [dialog, onChosen] { onChosen(dialog->selectedFiles().value(0)); });
}

} // namespace gridwright
