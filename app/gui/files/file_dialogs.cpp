#include "app/gui/files/file_dialogs.h"

#include "app/gui/files/recent_files.h"
#include "core/base/descriptors.h"
#include "core/i18n/translation.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

#include <algorithm>

namespace gridwright {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

QStringList patternsOf(const Format& format)
{
    QStringList patterns;
    for (const std::string_view extension : format.extensions)
        patterns += '*' + QString::fromUtf8(extension);
    return patterns;
}

QString filter(const QString& name, const QStringList& patterns)
{
    return QString("%1 (%2)").arg(name, patterns.join(' '));
}

// Save As has no standard button, so it borrows one with the same role.
constexpr auto saveAsButton = QMessageBox::SaveAll;

Answer ask(QWidget* parent, const QString& question, const QString& detail,
           QMessageBox::StandardButtons buttons)
{
    QMessageBox box(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(), {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + "\n\n" + detail);
    box.setDefaultButton(buttons.testFlag(QMessageBox::Save) ? QMessageBox::Save : QMessageBox::Cancel);
    if (QAbstractButton* discard = box.button(QMessageBox::Discard))
        discard->setText(FileDialogs::tr("&Discard"));
    if (QAbstractButton* saveAs = box.button(saveAsButton)) {
        saveAs->setText(FileDialogs::tr("Save &As…"));
        saveAs->setIcon({});
        box.setDefaultButton(saveAsButton);
        if (QAbstractButton* overwrite = box.button(QMessageBox::Save))
            overwrite->setText(FileDialogs::tr("&Overwrite"));
    }
    switch (box.exec()) {
    case QMessageBox::Save:
        return Answer::Save;
    case saveAsButton:
        return Answer::SaveAs;
    case QMessageBox::Discard:
        return Answer::Discard;
    default:
        return Answer::Cancel;
    }
}

QString anotherPathLike(const QFileInfo& file)
{
    const QDir folder = QFileInfo(file.path()).isWritable()
                            ? file.dir()
                            : QDir(QStandardPaths::writableLocation(QStandardPaths::HomeLocation));
    return unusedPathLike(folder.filePath(file.fileName()));
}

} // namespace

QDir lastFolder()
{
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QDir::current() : QFileInfo(recent.first()).dir();
}

QStringList askWhatToOpen(QWidget* parent)
{
    QStringList patterns;
    for (const Format& format : formats())
        patterns += patternsOf(format);
    patterns.removeDuplicates();
    return QFileDialog::getOpenFileNames(parent, FileDialogs::tr("Open"), lastFolder().path(),
                                         filter(FileDialogs::tr("Mazes and Sokoban levels"), patterns) +
                                             ";;" + filter(FileDialogs::tr("All files"), {"*"}));
}

QStringList askWhichFolderToOpen(QWidget* parent)
{
    const QString path =
        QFileDialog::getExistingDirectory(parent, FileDialogs::tr("Open Folder"), lastFolder().path());
    return path.isEmpty() ? QStringList() : QStringList(path);
}

std::optional<SaveChoice> askWhereToSave(QWidget* parent, const Document& document, bool avoidsOwnFile)
{
    const std::vector<const Format*> choices = writableFormatsOf(document.kind());
    const auto suffixOf = [](const Format* format) { return QString::fromUtf8(format->extensions.front()); };
    QStringList filters;
    for (const Format* format : choices)
        filters += filter(translated(format->name), patternsOf(*format));
    const bool keepsFormat = document.format() && document.format()->write;
    const Format* chosen = keepsFormat ? &withId(formats(), document.format()->id) : choices.front();

    QString suggestion = document.path();
    if (const QFileInfo file(suggestion); !keepsFormat)
        suggestion = suggestion.isEmpty() ? lastFolder().filePath(document.fileStem() + suffixOf(chosen))
                                          : file.dir().filePath(file.completeBaseName() + suffixOf(chosen));
    if (avoidsOwnFile)
        suggestion = anotherPathLike(QFileInfo(suggestion));
    QFileDialog dialog(parent, FileDialogs::tr("Save As"), suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters.at(std::ranges::find(choices, chosen) - choices.begin()));
    dialog.selectFile(suggestion);
    dialog.setDefaultSuffix(suffixOf(chosen));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& name) {
        chosen = choices.at(std::max<qsizetype>(0, filters.indexOf(name)));
        dialog.setDefaultSuffix(suffixOf(chosen));
    });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    // The name decides, except between formats that end alike.
    const QString path = dialog.selectedFiles().value(0);
    const Format* named = &formatForName(path.toStdString(), document.kind());
    return SaveChoice{path, suffixOf(chosen).endsWith(suffixOf(named)) ? chosen : named};
}

Answer askAboutUnsavedWork(QWidget* parent, const Document& document, bool hasUnkeptResults)
{
    return ask(
        parent, FileDialogs::tr("Save the changes to “%1”?").arg(document.displayName()),
        hasUnkeptResults
            ? FileDialogs::tr("Saving also keeps the solutions and levels that have been found so far. If "
                              "you discard them, they are gone for good.")
            : FileDialogs::tr("If you discard them, they are gone for good."),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
}

Answer askAboutChangedFile(QWidget* parent, const QString& path)
{
    return ask(parent,
               FileDialogs::tr("“%1” was changed by another program.").arg(QFileInfo(path).fileName()),
               FileDialogs::tr("To keep both versions, save yours under another name."),
               saveAsButton | QMessageBox::Save | QMessageBox::Cancel);
}

bool offerSaveAs(QWidget* parent, const Message& obstacle)
{
    return ask(parent, FileDialogs::tr("Save under another name?"), translated(obstacle),
               saveAsButton | QMessageBox::Cancel) == Answer::SaveAs;
}

bool confirmLosses(QWidget* parent, const QString& path, const Message& losses, Kind kind)
{
    return ask(parent, FileDialogs::tr("Save “%1” in this format?").arg(QFileInfo(path).fileName()),
               FileDialogs::tr("%1 To keep everything, cancel and save as a %2 file.")
                   .arg(translated(losses), QString::fromUtf8(nativeFormatOf(kind).extensions.front())),
               QMessageBox::Save | QMessageBox::Cancel) == Answer::Save;
}

bool confirmDiscardingRecovery(QWidget* parent)
{
    return ask(parent, FileDialogs::tr("Discard the recovered work?"),
               FileDialogs::tr("It is then gone for good. Your saved files stay as they are."),
               QMessageBox::Discard | QMessageBox::Cancel) == Answer::Discard;
}

// activeModalWidget() forgets a dialog once it is hidden, while its event loop can still fire timers.
bool isAwaitingAnswer()
{
    return std::ranges::any_of(QApplication::topLevelWidgets(), &QWidget::isModal);
}

} // namespace gridwright
