#pragma once

#include "core/jobs/job.h"
#include "editor/import_dialog/reading_overlay.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace gridwright {

class SizeField;
class SourceView;

// Shows a source with its reading drawn over it, and reads it again on a worker after each correction.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    // `question` says why the user is asked. It is empty if they came of their own accord.
    ImportDialog(std::shared_ptr<const Import> import, const QString& name, Message question,
                 QWidget* parent);

    const std::shared_ptr<const Import>& import() const { return m_import; }

private:
    struct Shown {
        std::shared_ptr<const Import> import;
        ReadingOverlay overlay;
        QImage result;
    };

    QWidget* makeSidePanel();
    void offerRoles(Point cell);
    void giveRole(Point cell, Role role);
    void chooseForm(int index);
    void fixGrid();
    void readSoon();
    void read();
    void show(Shown shown);
    void showState(const Message& problem = {});

    std::shared_ptr<const Import> m_import;
    Hints m_hints; // They run ahead of the import's while a reading is under way.
    Message m_question;
    bool m_isCorrected = false;
    SourceView* m_view;
    QComboBox* m_form;
    SizeField* m_cells;
    QLabel* m_doubt;
    QLabel* m_summary;
    QLabel* m_result;
    QProgressBar* m_bar;
    QPushButton* m_open;
    QTimer m_soon;
    Job<Shown, double> m_reading;
};

} // namespace gridwright
