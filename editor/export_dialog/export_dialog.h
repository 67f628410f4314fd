#pragma once

#include "core/jobs/job.h"
#include "editor/document/document.h"
#include "editor/export/exporter.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QPrinter;
class QProgressBar;
class QPushButton;

namespace gridwright {

class ExportForm;
class ModelPane;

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
    struct Report {
        std::optional<double> share;
        std::optional<Message> note;
    };

    template <typename Result>
    using Task = std::function<Result(const ExportRequest&)>;

    // The work of a job that gives the task what is chosen now.
    template <typename Result>
    Job<Result, Report>::Work workFor(const Task<Result>& task);
    void receive(const Report& report);
    void updatePreview();
    bool writesFolder() const;
    void askWhereToSave();
    void save(const QString& path);
    void askHowToPrint();
    void print(const std::shared_ptr<QPrinter>& printer);
    // The task returns what it has done, in words.
    void startWork(const Task<QString>& task);
    void showState();

    std::function<Content()> m_snapshot;
    std::vector<InputFile> m_inputs;
    int m_level;
    bool m_hasManyLevels;
    QString m_folder;
    QString m_stem;
    ExportForm* m_form;
    QLabel* m_preview;
    ModelPane* m_modelPane = nullptr; // It takes the preview's place for a model. Null for Sokoban.
    QLabel* m_remark;
    QProgressBar* m_bar;
    QPushButton* m_print;
    QPushButton* m_save;
    QPushButton* m_close;
    QTimer m_soon;
    Job<QImage, Report> m_previewing;
    Job<QString, Report> m_working;
    std::shared_ptr<std::atomic_flag> m_isDecided; // That of the latest job.
    bool m_isRefused = false;
    bool m_canShowModel = true;
};

} // namespace gridwright
