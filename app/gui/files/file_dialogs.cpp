#include "app/gui/files/file_dialogs.h"

#include "app/gui/files/recent_files.h"
#include "core/base/descriptors.h"
#include "core/formats/recognition.h"
#include "core/i18n/translation.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/settings.h"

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

QStringList patternsOf(const std::vector<std::string_view>& extensions)
{
    QStringList patterns;
    for (const std::string_view extension : extensions)
        patterns += '*' + QString::fromUtf8(extension);
    return patterns;
}

QString filter(const QString& name, const QStringList& patterns)
{
    return QString("%1 (%2)").arg(name, patterns.join(' '));
}

// Save As has no standard button, so it borrows one with the same role.
constexpr auto saveAsButton = QMessageBox::SaveAll;

// It has a button for each of the `choices`, and Cancel.
void ask(QWidget* parent, const QString& question, const QString& detail,
         const std::map<QMessageBox::StandardButton, Continuation>& choices)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(), {},
                                QMessageBox::Cancel, parent);
    for (const auto& [button, continuation] : choices)
        box->addButton(button);
    box->setTextFormat(Qt::PlainText);
    box->setText(question + "\n\n" + detail);
    box->setDefaultButton(choices.contains(QMessageBox::Save) ? QMessageBox::Save : QMessageBox::Cancel);
    if (QAbstractButton* discard = box->button(QMessageBox::Discard))
        discard->setText(FileDialogs::tr("&Discard"));
    if (QAbstractButton* saveAs = box->button(saveAsButton)) {
        saveAs->setText(FileDialogs::tr("Save &As…"));
        saveAs->setIcon({});
        box->setDefaultButton(saveAsButton);
        if (QAbstractButton* overwrite = box->button(QMessageBox::Save))
            overwrite->setText(FileDialogs::tr("&Overwrite"));
    }
    QObject::connect(box, &QDialog::finished, box, [box, choices] {
        if (const auto choice = choices.find(box->standardButton(box->clickedButton()));
            choice != choices.end())
            choice->second();
    });
    openDialog(box);
}

QString suffixOf(const Format& format)
{
    return QString::fromUtf8(format.extensions.front());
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
    const QStringList recent = settings::recentFiles.value();
    return recent.isEmpty() ? QDir::current() : QFileInfo(recent.first()).dir();
}

void askWhatToOpen(QWidget* parent, const std::function<void(const QStringList& paths)>& open)
{
    QStringList patterns = patternsOf(importedExtensions()) << "*.book";
    for (const Format& format : formats())
        patterns += patternsOf(format.extensions);
    patterns.removeDuplicates();
    auto* dialog = new QFileDialog(parent, FileDialogs::tr("Open"), lastFolder().path());
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setNameFilters({filter(FileDialogs::tr("Mazes, levels and pictures"), patterns),
                            filter(FileDialogs::tr("All files"), {"*"})});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    openDialog(dialog, [dialog, open] { open(dialog->selectedFiles()); });
}

void askWhichFolderToOpen(QWidget* parent, const std::function<void(const QStringList& paths)>& open)
{
    auto* dialog = new QFileDialog(parent, FileDialogs::tr("Open Folder"), lastFolder().path());
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    openDialog(dialog, [dialog, open] { open(dialog->selectedFiles()); });
}

void askWhereToSave(QWidget* parent, const Document& document, bool avoidsOwnFile,
                    const std::function<void(const QString& path, const Format& format)>& save)
{
    const std::vector<const Format*> choices = writableFormatsOf(document.kind());
    QStringList filters;
    for (const Format* format : choices)
        filters += filter(translated(format->name), patternsOf(format->extensions));
    const bool keepsFormat = document.format() && document.format()->write;
    const Format* chosen = keepsFormat ? &withId(formats(), document.format()->id) : choices.front();

    QString suggestion = document.path();
    if (const QFileInfo file(suggestion); !keepsFormat)
        suggestion = suggestion.isEmpty() ? lastFolder().filePath(document.fileStem() + suffixOf(*chosen))
                                          : file.dir().filePath(file.completeBaseName() + suffixOf(*chosen));
    if (avoidsOwnFile)
        suggestion = anotherPathLike(QFileInfo(suggestion));
    auto* dialog = new QFileDialog(parent, FileDialogs::tr("Save As"), suggestion);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectNameFilter(filters.at(std::ranges::find(choices, chosen) - choices.begin()));
    dialog->selectFile(suggestion);
    dialog->setDefaultSuffix(suffixOf(*chosen));
    const auto formatOf = [choices, filters](const QString& name) -> const Format& {
        return *choices.at(std::max<qsizetype>(0, filters.indexOf(name)));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, formatOf](const QString& name) {
        dialog->setDefaultSuffix(suffixOf(formatOf(name)));
    });
    openDialog(dialog, [dialog, formatOf, save] {
        save(dialog->selectedFiles().value(0), formatOf(dialog->selectedNameFilter()));
    });
}

const Format& formatToSaveAs(const QString& path, const Format& chosen)
{
    const Format* named = &formatForName(path.toStdString(), chosen.kind);
    return withId(formats(), suffixOf(chosen).endsWith(suffixOf(*named)) ? chosen.id : named->id);
}

void askAboutUnsavedWork(QWidget* parent, const Document& document, bool hasUnkeptResults, Continuation save,
                         Continuation discard)
{
    ask(parent, FileDialogs::tr("Save the changes to “%1”?").arg(document.displayName()),
        hasUnkeptResults
            ? FileDialogs::tr("Saving also keeps the solutions and levels that have been found so far. If "
                              "you discard them, they are gone for good.")
            : FileDialogs::tr("If you discard them, they are gone for good."),
        {{QMessageBox::Save, std::move(save)}, {QMessageBox::Discard, std::move(discard)}});
}

void askAboutChangedFile(QWidget* parent, const QString& path, Continuation overwrite, Continuation saveAs)
{
    ask(parent, FileDialogs::tr("“%1” was changed by another program.").arg(QFileInfo(path).fileName()),
        FileDialogs::tr("To keep both versions, save yours under another name."),
        {{QMessageBox::Save, std::move(overwrite)}, {saveAsButton, std::move(saveAs)}});
}

void offerSaveAs(QWidget* parent, const Message& obstacle, Continuation saveAs)
{
    ask(parent, FileDialogs::tr("Save under another name?"), translated(obstacle),
        {{saveAsButton, std::move(saveAs)}});
}

void confirmLosses(QWidget* parent, const QString& path, const Message& losses, Kind kind, Continuation save)
{
    ask(parent, FileDialogs::tr("Save “%1” in this format?").arg(QFileInfo(path).fileName()),
        FileDialogs::tr("%1 To keep everything, cancel and save as a %2 file.")
            .arg(translated(losses), suffixOf(nativeFormatOf(kind))),
        {{QMessageBox::Save, std::move(save)}});
}

void confirmDiscardingRecovery(QWidget* parent, Continuation discard)
{
    ask(parent, FileDialogs::tr("Discard the recovered work?"),
        FileDialogs::tr("It is then gone for good. Your saved files stay as they are."),
        {{QMessageBox::Discard, std::move(discard)}});
}

} // namespace gridwright
