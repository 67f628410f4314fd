#pragma once

#include "core/jobs/job.h"
#include "editor/document/document.h"
#include "editor/export/exporter.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace gridwright {

class ExportForm;

// Asks what to make of a document, shows how that would look, and then makes it or prints it. All of that is
// done on workers, from the document as it was when the dialog opened.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const Document& document, QString folder, QWidget* parent);

    // Chooses the worksheet, and makes Print the default button.
    void preferPrinting();

    // While work is under way it stops that, and the dialog stays.
    void reject() override;

signals:
    void exported(const QString& report);

private:
    using Task = std::function<std::any(const Content&, const ExportOptions&, const ExportProgress&)>;

    // The task gets what is chosen now. Its notes and its progress come back by the dialog's own labels and
    // bar.
    std::unique_ptr<Job> start(const Task& task, bool showsProgress);
    void updatePreview();
    void save();
    void print();
    void startWork(const Task& task, const QString& report);
    void showState();

    std::function<Content()> m_snapshot;
    std::vector<InputFile> m_inputs;
    int m_level;
    QString m_folder;
    QString m_stem;
    ExportForm* m_form;
    QLabel* m_preview;
    QLabel* m_remark;
    QProgressBar* m_bar;
    QPushButton* m_print;
    QPushButton* m_save;
    QPushButton* m_close;
    QTimer m_soon;
    std::unique_ptr<Job> m_previewing;
    std::unique_ptr<Job> m_working;
    std::shared_ptr<std::atomic_flag> m_isDecided; // That of the latest job.
    bool m_isRefused = false;
};

} // namespace gridwright
