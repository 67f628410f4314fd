#include "editor/export_dialog/export_dialog.h"

#include "core/base/descriptors.h"
#include "core/i18n/translation.h"
#include "core/jobs/latest.h"
#include "editor/document/maze_document.h"
#include "editor/document/sokoban_document.h"
#include "editor/export/worksheet.h"
#include "editor/export_dialog/export_form.h"
#include "editor/export_dialog/printing.h"
#include "editor/widgets/controls.h"

#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QSettings>
#include <QStyle>

namespace gridwright {

namespace {

constexpr const char* lastKindKey = "export/kind";

ExportForm* makeForm(const Document& document)
{
    const auto* maze = qobject_cast<const MazeDocument*>(&document);
    auto* form = new ExportForm(maze ? &maze->maze() : nullptr);
    form->suggestHeading(maze ? usualHeadingOf(maze->maze())
                              : usualHeadingOf(dynamic_cast<const SokobanDocument&>(document).collection()));
    return form;
}

int currentLevelOf(const Document& document)
{
    const auto* levels = qobject_cast<const SokobanDocument*>(&document);
    return levels ? levels->currentIndex() : 0;
}

} // namespace

ExportDialog::ExportDialog(const Document& document, QString folder, QWidget* parent)
    : QDialog(parent),
      m_snapshot(document.contentSnapshot()),
      m_inputs(document.inputs()),
      m_level(currentLevelOf(document)),
      m_folder(std::move(folder)),
      m_stem(document.fileStem()),
      m_form(makeForm(document)),
      m_preview(makeLabel()),
      m_remark(makeLabel()),
      m_bar(makeProgressBar(tr("Progress"))),
      m_print(makeButton("print", tr("Print…"), tr("Send the worksheet to a printer"))),
      m_save(makePrimaryButton("saveExport", tr("Export…"), tr("Choose a name, and write the file"))),
      m_close(makeButton("closeExport", {}, tr("Stop the work, or close this dialog")))
{
    setWindowTitle(tr("Export"));
    m_form->setFixedWidth(21 * fontMetrics().height());
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setFixedSize(620, 480);
    m_remark->setObjectName("exportRemark");
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* top = new QHBoxLayout;
    top->setSpacing(14);
    top->addWidget(m_form);
    top->addWidget(m_preview);
    QHBoxLayout* bottom = makeRow({m_print, m_save, m_close});
    bottom->insertWidget(0, m_remark, 1);
    bottom->insertWidget(1, m_bar, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(top);
    layout->addLayout(bottom);

    m_save->setDefault(true);
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::save);
    connect(m_print, &QPushButton::clicked, this, &ExportDialog::print);
    connect(m_close, &QPushButton::clicked, this, &ExportDialog::reject);
    m_soon.setSingleShot(true);
    m_soon.setInterval(60);
    connect(&m_soon, &QTimer::timeout, this, &ExportDialog::updatePreview);
    connect(m_form, &ExportForm::changed, this, [this] {
        m_previewing.reset();
        m_isRefused = false;
        m_soon.start();
        showState();
    });
    if (const Exporter* last = exporterForName('.' + QSettings().value(lastKindKey).toString().toStdString()))
        m_form->setExporter(*last);
    m_soon.start();
    showState();
}

void ExportDialog::preferPrinting()
{
    m_form->setExporter(withId(exporters(), "pdf"));
    m_print->setDefault(true);
    setWindowTitle(tr("Print"));
    for (QPushButton* button : {m_print, m_save}) {
        button->setProperty("primary", button == m_print);
        style()->unpolish(button);
        style()->polish(button);
    }
    m_save->setText(tr("Save as PDF…"));
    m_form->keepToExporter();
}

void ExportDialog::reject()
{
    if (!m_working) {
        QDialog::reject();
        return;
    }
    if (m_isDecided->test_and_set()) // It is all but done.
        return;
    m_working.reset();
    m_remark->setText(tr("Cancelled. Nothing was written."));
    showState();
}

std::unique_ptr<Job> ExportDialog::start(const Task& task, bool showsProgress)
{
    const auto share = std::make_shared<Latest<double>>();
    const auto note = std::make_shared<Latest<Message>>();
    m_isDecided = std::make_shared<std::atomic_flag>();
    auto job =
        std::make_unique<Job>([=, isDecided = m_isDecided, snapshot = m_snapshot, options = m_form->options(),
                               &exporter = m_form->exporter(),
                               level = m_form->takesAllLevels() ? -1 : m_level](const JobContext& context) {
            Content content = snapshot();
            if (auto* collection = std::get_if<Collection>(&content); collection && level >= 0)
                collection->levels = {collection->levels[level]};
            if (const Message objection = exporter.objectionTo(content); !objection.isEmpty())
                throw Error(objection);
            const auto announcing = [&context](const auto& latest) {
                return [&context, latest](const auto& value) {
                    latest->set(value);
                    context.announce();
                };
            };
            return task(content, options, {context.stop, announcing(share), announcing(note), isDecided});
        });
    m_remark->clear();
    const auto show = [=, this] {
        if (showsProgress)
            setShare(*m_bar, share->get());
        m_remark->setText(translated(note->get()));
    };
    connect(job.get(), &Job::announced, this, show);
    connect(job.get(), &Job::finished, this, show);
    return job;
}

void ExportDialog::updatePreview()
{
    const QSize pixels = (m_preview->size() - QSize(24, 24)) * devicePixelRatio();
    if (m_preview->pixmap().isNull())
        m_preview->setText(tr("Working…"));
    m_previewing = start(
        [&exporter = m_form->exporter(), pixels](const Content& content, const ExportOptions& options,
                                                 const ExportProgress& progress) {
            return exporter.preview({content, options, progress}, pixels);
        },
        false);
    connect(m_previewing.get(), &Job::finished, this, [this] {
        QPixmap picture = QPixmap::fromImage(m_previewing->takeResult<QImage>());
        picture.setDevicePixelRatio(devicePixelRatio());
        m_preview->setPixmap(picture);
    });
    connect(m_previewing.get(), &Job::failed, this, [this](const Message& cause) {
        m_preview->setText(translated(cause));
        m_isRefused = true;
        showState();
    });
}

void ExportDialog::save()
{
    const Exporter& exporter = m_form->exporter();
    const QString extension = QString::fromUtf8(exporter.id);
    QFileDialog dialog(this, tr("Export"), QDir(m_folder).filePath(m_stem + '.' + extension),
                       QString("%1 (*.%2)").arg(translated(exporter.name), extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    if (exporterForName(path.toStdString()) != &exporter) {
        m_remark->setText(tr("Nothing was written: the name must end in .%1.").arg(extension));
        return;
    }
    QSettings().setValue(lastKindKey, extension);
    startWork(
        [&exporter, path, inputs = m_inputs](const Content& content, const ExportOptions& options,
                                             const ExportProgress& progress) {
            exportTo(SaveTarget(path, inputs), exporter, content, options, progress);
            return std::any();
        },
        tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

void ExportDialog::print()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(m_form->options().paper));
    printer->setDocName(m_stem);
    QPrintDialog dialog(printer.get(), this);

    if (dialog.exec() != QDialog::Accepted)
        return;
    printer->setFullPage(true);
    const QString path = printer->outputFileName();
    startWork(
        [printer, inputs = m_inputs](const Content& content, const ExportOptions& options,
                                     const ExportProgress& progress) {
            printTo(*printer, {content, options, progress}, inputs);
            return std::any();
        },
        path.isEmpty() ? tr("Sent to the printer") : tr("Printed to %1").arg(QDir::toNativeSeparators(path)));
}

void ExportDialog::startWork(const Task& task, const QString& report)
{
    m_soon.stop();
    m_previewing.reset();
    setShare(*m_bar, 0);
    m_working = start(task, true);
    connect(m_working.get(), &Job::finished, this, [this, report] {
        emit exported(m_remark->text().isEmpty() ? report : tr("%1. %2").arg(report, m_remark->text()));
        accept();
    });
    connect(m_working.get(), &Job::failed, this, [this](const Message& cause) {
        m_working.reset();
        m_remark->setText(translated(cause));
        showState();
    });
    showState();
}

void ExportDialog::showState()
{
    const bool isIdle = m_working == nullptr;
    m_form->setEnabled(isIdle);
    m_bar->setVisible(!isIdle);
    m_print->setVisible(m_form->exporter().takesManyLevels());
    for (QPushButton* button : {m_print, m_save})
        button->setEnabled(isIdle && !m_isRefused);
    m_close->setText(isIdle ? tr("Close") : tr("Cancel"));
}

} // namespace gridwright
