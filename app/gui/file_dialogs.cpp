#include "app/gui/file_dialogs.h"

#include "app/gui/recent_files.h"
#include "core/i18n/translation.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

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

QDir lastFolder()
{
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QDir::current() : QFileInfo(recent.first()).dir();
}

int ask(QWidget* parent, const QString& question, const QString& detail, QMessageBox::StandardButtons buttons)
{
    QMessageBox box(QMessageBox::NoIcon, QGuiApplication::applicationDisplayName(), {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + "\n\n" + detail);
    box.setDefaultButton(QMessageBox::Save);
    if (QAbstractButton* discard = box.button(QMessageBox::Discard))
        discard->setText(FileDialogs::tr("&Discard"));
    return box.exec();
}

} // namespace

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

QString askWhereToSave(QWidget* parent, const Document& document)
{
    QStringList filters;
    QStringList suffixes;
    for (const Format& format : formats()) {
        if (format.kind == document.kind()) {
            filters += filter(translated(format.name), patternsOf(format));
            suffixes += QString::fromUtf8(format.extensions.front());
        }
    }
    const QString suggestion = document.path().isEmpty()
                                   ? lastFolder().filePath(document.displayName() + suffixes.first())
                                   : document.path();
    QFileDialog dialog(parent, FileDialogs::tr("Save As"), suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& chosen) {
        dialog.setDefaultSuffix(suffixes.value(filters.indexOf(chosen)));
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

Answer askAboutUnsavedWork(QWidget* parent, const Document& document)
{
    const int button = ask(parent, FileDialogs::tr("Save the changes to “%1”?").arg(document.displayName()),
                           FileDialogs::tr("If you discard them, they are gone for good."),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (button == QMessageBox::Save)
        return Answer::Save;
    return button == QMessageBox::Discard ? Answer::Discard : Answer::Cancel;
}

bool confirmOverwriting(QWidget* parent, const Document& document)
{
    return ask(parent,
               FileDialogs::tr("“%1” was changed by another program. Save over it?")
                   .arg(document.displayName()),
               FileDialogs::tr("To keep both versions, cancel and save under another name."),
               QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save;
}

bool confirmLosses(QWidget* parent, const QString& path, const Message& losses)
{
    return ask(parent, FileDialogs::tr("Save “%1” in this format?").arg(QFileInfo(path).fileName()),
               FileDialogs::tr("%1 To keep everything, cancel and save as a .maze file.")
                   .arg(translated(losses)),
               QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save;
}

} // namespace gridwright
