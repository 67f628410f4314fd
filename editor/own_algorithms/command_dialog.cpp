#include "editor/own_algorithms/command_dialog.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>

namespace gridwright {

CommandDialog::CommandDialog(const QString& folder, QWidget* parent)
    : QDialog(parent),
      m_kind(new QComboBox),
      m_command(new QLineEdit),
      m_folder(new QLineEdit(QDir::toNativeSeparators(folder)))
{
    setLive(this, "windowTitle", TR("Add a Program"));
    m_kind->setObjectName("programKind");
    // In the order of ProgramKind.
    for (const Message& name : {TR("Solver, by the line protocol"), TR("Generator, by the line protocol"),
                                TR("Micromouse, for the mms simulator")})
        addLiveItem(m_kind, name);
    m_command->setObjectName("programCommand");
    m_command->setPlaceholderText("./a.out");
    m_folder->setObjectName("programFolder");
    setLiveName(m_folder, TR("Folder"));
    QPushButton* browse =
        makeButton("browse", TR("Choose…"), TR("Choose the folder that the command starts in"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        askForFolder(this, tr("Folder"), m_folder->text(),
                     [this](const QString& path) { m_folder->setText(QDir::toNativeSeparators(path)); });
    });
    auto* folderRow = new QWidget;
    folderRow->setLayout(makeRow({m_folder, browse}));
    folderRow->layout()->setContentsMargins({});
    folderRow->setFocusProxy(m_folder);

    QFormLayout* form = makeFormLayout();
    addLiveRow(form, TR("Kind"), m_kind);
    addLiveRow(form, TR("Command"), m_command);
    addLiveRow(form, TR("Folder"), folderRow);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* run = buttons->button(QDialogButtonBox::Ok);
    run->setObjectName("runProgram");
    setLiveText(run, TR("Run"));
    run->setEnabled(false);
    connect(m_command, &QLineEdit::textChanged, run,
            [run](const QString& text) { run->setEnabled(!text.trimmed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QVBoxLayout* layout = makePanelLayout(this);
    layout->addWidget(
        makeHint(TR("Type the command as you would in a terminal. The program runs with all your rights.")));
    layout->addLayout(form);
    layout->addWidget(buttons);
    setMinimumWidth(32 * fontMetrics().height());
    m_command->setFocus();
}

Program CommandDialog::program() const
{
    return {.kind = static_cast<ProgramKind>(m_kind->currentIndex()),
            .command = m_command->text().trimmed(),
            .folder = QDir(m_folder->text()).absolutePath()};
}

} // namespace gridwright
