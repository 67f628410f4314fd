#pragma once

#include "core/programs/program.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace gridwright {

// Asks for the command that starts a program in any language.
class CommandDialog : public QDialog {
    Q_OBJECT

public:
    CommandDialog(const QString& folder, QWidget* parent);

    Program program() const;

private:
    QComboBox* m_kind;
    QLineEdit* m_command;
    QLineEdit* m_folder;
};

} // namespace gridwright
