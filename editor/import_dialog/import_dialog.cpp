#include "editor/import_dialog/import_dialog.h"

#include "core/base/text.h"
#include "core/i18n/translation.h"
#include "core/import/labels.h"
#include "editor/export/picture_export.h"
#include "editor/import_dialog/source_view.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/size_field.h"

#include <QComboBox>
#include <QMenu>
#include <QScreen>

namespace gridwright {
namespace {

constexpr QSize resultSize(270, 170);

// In the order of the list.
enum class Form : std::uint8_t { ThinWalls, Tiles, Sokoban };

Form formOf(const Interpretation& interpretation)
{
    if (interpretation.reading.kind() == Kind::Sokoban)
        return Form::Sokoban;
    return interpretation.transcript.grids.front().hasThinWalls() ? Form::ThinWalls : Form::Tiles;
}

void setForm(Hints& hints, Form form)
{
    hints.kind = form == Form::Sokoban ? Kind::Sokoban : Kind::Maze;
    hints.walls = form == Form::ThinWalls ? WallStyle::Thin : WallStyle::Tiles;
}

// Null where the cells would be too small to see.
QImage previewOf(const Content& content, QSize pixels, const std::stop_token& stop)
{
    constexpr std::size_t mostCells = 20'000;
    const auto* maze = std::get_if<Maze>(&content);
    if ((maze ? maze->size() : std::get<Collection>(content).levels.front().board.size()).area() > mostCells)
        return {};
    return previewOfFigure({content, {.look = {.cellSize = 48, .wallWidth = 6}}, {stop}}, pixels);
}

} // namespace

ImportDialog::ImportDialog(std::shared_ptr<const Import> import, const QString& name, Message question,
                           QWidget* parent)
    : QDialog(parent),
      m_import(std::move(import)),
      m_hints(m_import->hints),
      m_question(std::move(question)),
      m_view(new SourceView(!m_import->text)),
      m_form(new QComboBox),
      m_cells(new SizeField(maxBoardSide * 10)),
      m_doubt(makeHeading({})),
      m_summary(makeLabel()),
      m_result(makeLabel()),
      m_bar(makeProgressBar(TR("Progress"))),
      m_open(makePrimaryButton("openImport", TR("Open"), TR("Open it as it is shown, in a new tab")))
{
    setWindowTitle(tr("Import “%1”").arg(name));
    QPushButton* reset = makeButton("resetImport", TR("Start Again"), TR("Drop your corrections"));
    QPushButton* cancel = makeButton("cancelImport", TR("Cancel"), TR("Close this dialog, and open nothing"));
    QLabel* help = makeHint(m_import->text ? TR("Click a symbol to say what it stands for. The wheel zooms.")
                                           : TR("Click a cell to say what it is. Drag the corners to fit the "
                                                "grid, or press C and the arrow keys. The wheel zooms."));
    auto* top = new QHBoxLayout;
    top->setSpacing(14);
    top->addWidget(m_view, 1);
    top->addWidget(makeSidePanel());
    QHBoxLayout* bottom = makeRow({reset, m_open, cancel});
    bottom->insertWidget(0, help, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addLayout(bottom);
    resize(QSize(1040, 640).boundedTo(screen()->availableSize() * 0.95));

    m_open->setDefault(true);
    m_view->setFocus();
    connect(m_open, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(reset, &QPushButton::clicked, this, [this] {
        m_hints = {.knownGames = m_hints.knownGames};
        readSoon();
    });
    connect(m_view, &SourceView::cellChosen, this, &ImportDialog::offerRoles);
    connect(m_view, &SourceView::cornersMoved, this, [this](const QPolygonF& corners) {
        fixGrid();
        std::ranges::transform(corners, m_hints.corners->begin(),
                               [](QPointF corner) { return Vector2{corner.x(), corner.y()}; });
    });
    connect(m_cells, &SizeField::edited, this, &ImportDialog::fixGrid);
    connect(m_form, &QComboBox::activated, this, &ImportDialog::chooseForm);
    m_soon.setSingleShot(true);
    m_soon.setInterval(60);
    connect(&m_soon, &QTimer::timeout, this, &ImportDialog::read);
    m_form->setCurrentIndex(static_cast<int>(formOf(m_import->interpretation)));
    m_cells->setValue(m_import->interpretation.transcript.grids.front().size());
    read();
}

QWidget* ImportDialog::makeSidePanel()
{
    m_form->setObjectName("importForm");
    for (const Message& name : {TR("Maze with thin walls"), TR("Maze of tiles"), TR("Sokoban level")})
        addLiveItem(m_form, name);
    m_doubt->setObjectName("importDoubt");
    m_summary->setObjectName("importSummary");
    m_result->setObjectName("importResult");
    m_result->setAccessibleName(tr("What will open"));
    m_result->setAlignment(Qt::AlignCenter);
    m_result->setFixedHeight(resultSize.height());
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* panel = new QWidget;
    panel->setFixedWidth(std::max(resultSize.width(), 18 * fontMetrics().height()));
    QFormLayout* form = makeFormLayout();
    addLiveRow(form, TR("Read as"), m_form);
    addLiveRow(form, TR("Cells"), m_cells);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(form);
    addWidgets(*column, {m_doubt, m_result});
    column->addWidget(m_summary, 1);
    column->addWidget(m_bar);
    return panel;
}

void ImportDialog::offerRoles(Point cell)
{
    if (m_reading.isRunning() || m_soon.isActive()) // The cell may be about to move.
        return;
    const auto& [transcript, reading, rivals] = m_import->interpretation;
    const Role present = reading.legend[transcript.grids.front().symbols[cell]];
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Role role : allRoles) {
        if (!suits(role, reading.kind()))
            continue;
        QAction* action = menu->addAction(QPixmap::fromImage(roleSprite(role, reading.kind(), 48)),
                                          translated(nameOf(role, reading.kind())), this,
                                          [this, cell, role] { giveRole(cell, role); });
        action->setObjectName(QString::fromUtf8(idOf(role, reading.kind())));
        if (role == present)
            menu->setDefaultAction(action);
    }
    menu->popup(m_view->mapToGlobal(m_view->placeOf(cell).toPoint()));
    menu->setActiveAction(menu->defaultAction());
}

void ImportDialog::giveRole(Point cell, Role role)
{
    m_hints.kind = m_import->interpretation.reading.kind();
    m_hints.labels = withCellLabelled(m_import->interpretation.transcript, m_hints.labels, cell, role);
    readSoon();
}

void ImportDialog::chooseForm(int index)
{
    m_hints = {.corners = m_hints.corners, .knownGames = m_hints.knownGames};
    setForm(m_hints, static_cast<Form>(index));
    readSoon();
}

// From now on the grid is the user's, and stays as it is shown but for what they change.
void ImportDialog::fixGrid()
{
    if (m_hints.cells != m_cells->value() &&
        m_import->interpretation.transcript.grids.front().size() != m_cells->value())
        m_hints.labels.clear();
    setForm(m_hints, static_cast<Form>(m_form->currentIndex()));
    m_hints.cells = m_cells->value();
    if (!m_import->text && !m_hints.corners)
        m_hints.corners = m_import->interpretation.transcript.corners;
    readSoon();
}

void ImportDialog::readSoon()
{
    m_isCorrected = true;
    m_question = {};
    m_reading.cancel();
    m_soon.start();
    showState();
}

void ImportDialog::read()
{
    const auto work = [earlier = m_import, hints = m_hints, isCorrected = m_isCorrected,
                       pixels = resultSize * devicePixelRatio()](const JobContext<double>& context) {
        const auto onProgress = [&](double share) {
            if (context.stop.stop_requested())
                throw Cancelled();
            context.report(share);
        };
        const auto import =
            isCorrected ? std::make_shared<const Import>(reimported(*earlier, hints, onProgress)) : earlier;
        return Shown{import, overlayOf(*import),
                     previewOf(import->interpretation.reading.content, pixels, context.stop)};
    };
    setShare(*m_bar, 0);
    m_reading.start(work, {[this](double share) { setShare(*m_bar, share); },
                           [this](Shown shown) { show(std::move(shown)); },
                           [this](const Message& cause) { showState(cause); }});
    showState();
}

void ImportDialog::show(Shown shown)
{
    m_import = std::move(shown.import);
    m_form->setCurrentIndex(static_cast<int>(formOf(m_import->interpretation)));
    if (m_cells->value() != shown.overlay.cells)
        m_cells->setValue(shown.overlay.cells);
    m_view->show(std::move(shown.overlay));
    shown.result.setDevicePixelRatio(devicePixelRatio());
    m_result->setPixmap(QPixmap::fromImage(shown.result));
    m_result->setVisible(!shown.result.isNull());
    showState();
}

void ImportDialog::showState(const Message& problem)
{
    const bool isBusy = m_reading.isRunning() || m_soon.isActive();
    const Message& doubt = m_question.isEmpty() ? m_import->interpretation.doubt() : m_question;
    m_doubt->setText(translated(problem.isEmpty() ? doubt : problem));
    m_doubt->setVisible(!m_doubt->text().isEmpty());
    m_summary->setText(translated(m_import->summary()));
    m_bar->setVisible(isBusy);
    m_open->setEnabled(!isBusy && problem.isEmpty());
}

} // namespace gridwright
