#include "editor/export_dialog/export_dialog.h"

#include "core/base/descriptors.h"
#include "core/i18n/translation.h"
#include "editor/document/maze_document.h"
#include "editor/document/sokoban_document.h"
#include "editor/export/captions.h"
#include "editor/export_dialog/export_form.h"
#include "editor/export_dialog/printing.h"
#include "editor/model_view/model_pane.h"
#include "editor/model_view/orbit_view.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/settings.h"

#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QStyle>

namespace gridwright {

namespace {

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

bool hasManyLevels(const Document& document)
{
    const auto* levels = qobject_cast<const SokobanDocument*>(&document);
    return levels && levels->levelCount() > 1;
}

} // namespace

ExportDialog::ExportDialog(const Document& document, QString folder, QWidget* parent)
    : QDialog(parent),
      m_snapshot(document.contentSnapshot()),
      m_inputs(document.inputs()),
      m_level(currentLevelOf(document)),
      m_hasManyLevels(hasManyLevels(document)),
      m_folder(std::move(folder)),
      m_stem(document.fileStem()),
      m_form(makeForm(document)),
      m_preview(makeLabel()),
      m_remark(makeLabel()),
      m_bar(makeProgressBar(TR("Progress"))),
      m_print(makeButton("print", TR("Print…"), TR("Send the worksheet to a printer"))),
      m_save(makePrimaryButton("saveExport", TR("Export…"), TR("Choose a name, and write the file"))),
      m_close(makeButton("closeExport", {}, TR("Stop the work, or close this dialog")))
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
    if (const auto* maze = qobject_cast<const MazeDocument*>(&document)) {
        m_modelPane = new ModelPane([snapshot = maze->snapshot()] { return snapshot; });
        m_modelPane->setFixedSize(m_preview->size());
        top->addWidget(m_modelPane);
        connect(&m_modelPane->view(), &ModelView::drawingFailed, this, [this] {
            m_canShowModel = false;
            showState();
        });
    }
    QHBoxLayout* bottom = makeRow({m_print, m_save, m_close});
    bottom->insertWidget(0, m_remark, 1);
    bottom->insertWidget(1, m_bar, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(top);
    layout->addLayout(bottom);

    m_save->setDefault(true);
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::askWhereToSave);
    connect(m_print, &QPushButton::clicked, this, &ExportDialog::askHowToPrint);
    connect(m_close, &QPushButton::clicked, this, &ExportDialog::reject);
    m_soon.setSingleShot(true);
    m_soon.setInterval(60);
    connect(&m_soon, &QTimer::timeout, this, &ExportDialog::updatePreview);
    connect(m_form, &ExportForm::changed, this, [this] {
        m_previewing.cancel();
        m_isRefused = false;
        m_soon.start();
        showState();
    });
    if (const Exporter* last = exporterForName('.' + settings::exportKind.value().toStdString()))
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
    if (!m_working.isRunning()) {
        QDialog::reject();
        return;
    }
    if (m_isDecided->test_and_set()) // It is all but done.
        return;
    m_working.cancel();
    m_remark->setText(tr("Cancelled. Nothing was written."));
    showState();
}

template <typename Result>
Job<Result, ExportDialog::Report>::Work ExportDialog::workFor(const Task<Result>& task)
{
    m_isDecided = std::make_shared<std::atomic_flag>();
    m_remark->clear();
    return [task, isDecided = m_isDecided, snapshot = m_snapshot, options = m_form->options(),
            &exporter = m_form->exporter(),
            level = m_form->takesAllLevels() ? -1 : m_level](const JobContext<Report>& context) {
        Content content = snapshot();
        if (auto* collection = std::get_if<Collection>(&content); collection && level >= 0)
            collection->levels = {collection->levels[level]};
        if (const Message objection = exporter.objectionTo(content); !objection.isEmpty())
            throw Error(objection);
        const auto onShare = [&](double share) {
            context.amend([&](Report& report) { report.share = share; });
        };
        const auto onNote = [&](const Message& note) {
            context.amend([&](Report& report) { report.note = note; });
        };
        const ExportProgress progress{context.stop, onShare, onNote, isDecided};
        return task({content, options, progress});
    };
}

void ExportDialog::receive(const Report& report)
{
    if (report.share)
        setShare(*m_bar, *report.share);
    if (report.note)
        m_remark->setText(translated(*report.note));
}

void ExportDialog::updatePreview()
{
    const QSize pixels = (m_preview->size() - QSize(24, 24)) * devicePixelRatio();
    if (m_preview->pixmap().isNull())
        m_preview->setText(tr("Working…"));
    const auto draw = [&exporter = m_form->exporter(), pixels](const ExportRequest& request) {
        return exporter.preview(request, pixels);
    };
    const auto onFinished = [this](const QImage& image) {
        QPixmap picture = QPixmap::fromImage(image);
        picture.setDevicePixelRatio(devicePixelRatio());
        m_preview->setPixmap(picture);
        if (writesFolder())
            m_remark->setText(tr("Each level becomes a file, in a new folder of the name that you choose."));
    };
    const auto onFailed = [this](const Message& cause) {
        m_preview->setText(translated(cause));
        m_isRefused = true;
        showState();
    };
    m_previewing.start(workFor<QImage>(draw),
                       {[this](const Report& report) { receive(report); }, onFinished, onFailed});
}

bool ExportDialog::writesFolder() const
{
    return m_hasManyLevels && m_form->takesAllLevels() && m_form->exporter().isPicture();
}

void ExportDialog::askWhereToSave()
{
    const Exporter& exporter = m_form->exporter();
    const QString extension = QString::fromUtf8(exporter.id);
    auto* dialog = new QFileDialog(this, tr("Export"), QDir(m_folder).filePath(m_stem + '.' + extension),
                                   QString("%1 (*.%2)").arg(translated(exporter.name), extension));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(extension);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, writesFolder());
    openDialog(dialog, [this, dialog] { save(dialog->selectedFiles().value(0)); });
}

void ExportDialog::save(const QString& path)
{
    const Exporter& exporter = m_form->exporter();
    const QString extension = QString::fromUtf8(exporter.id);
    if (exporterForName(path.toStdString()) != &exporter) {
        m_remark->setText(tr("Nothing was written: the name must end in .%1.").arg(extension));
        return;
    }
    settings::exportKind.set(extension);
    const auto write = [&exporter, path, inputs = m_inputs](const ExportRequest& request) {
        const QString written =
            exportTo(SaveTarget(path, inputs), exporter, request.content, request.options, request.progress);
        return tr("Exported %1").arg(QDir::toNativeSeparators(written));
    };
    startWork(write);
}

void ExportDialog::askHowToPrint()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(m_form->options().paper));
    printer->setDocName(m_stem);
    openDialog(new QPrintDialog(printer.get(), this), [this, printer] { print(printer); });
}

void ExportDialog::print(const std::shared_ptr<QPrinter>& printer)
{
    printer->setFullPage(true);
    const QString path = printer->outputFileName();
    const auto send = [printer, path, inputs = m_inputs](const ExportRequest& request) {
        printTo(*printer, request, inputs);
        return path.isEmpty() ? tr("Sent to the printer")
                              : tr("Printed to %1").arg(QDir::toNativeSeparators(path));
    };
    startWork(send);
}

void ExportDialog::startWork(const Task<QString>& task)
{
    const auto onFinished = [this](const QString& report) {
        emit exported(m_remark->text().isEmpty() ? report : tr("%1. %2").arg(report, m_remark->text()));
        accept();
    };
    const auto onFailed = [this](const Message& cause) {
        m_remark->setText(translated(cause));
        showState();
    };
    m_soon.stop();
    m_previewing.cancel();
    setShare(*m_bar, 0);
    m_working.start(workFor(task),
                    {[this](const Report& progress) { receive(progress); }, onFinished, onFailed});
    showState();
}

void ExportDialog::showState()
{
    const bool isIdle = !m_working.isRunning();
    m_form->setEnabled(isIdle);
    const bool showsModel =
        m_canShowModel && !m_isRefused && m_form->exporter().settings.testFlag(ExportField::Model);
    if (m_modelPane) {
        (showsModel ? static_cast<QWidget*>(m_preview) : m_modelPane)->hide();
        (showsModel ? static_cast<QWidget*>(m_modelPane) : m_preview)->show();
    }
    m_bar->setVisible(!isIdle);
    m_print->setVisible(m_form->exporter().settings.testFlag(ExportField::Pages));
    for (QPushButton* button : {m_print, m_save})
        button->setEnabled(isIdle && !m_isRefused);
    m_close->setText(isIdle ? tr("Close") : tr("Cancel"));
}

} // namespace gridwright
