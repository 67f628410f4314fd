#include "editor/export_dialog/export_form.h"

#include "core/generators/generator.h"
#include "core/i18n/translation.h"
#include "core/pathfinders/pathfinder.h"
#include "editor/export/pdf_export.h"
#include "editor/model_view/model_form.h"
#include "editor/own_algorithms/program_library.h"
#include "editor/render/skin.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/path_field.h"
#include "editor/widgets/remembered.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace gridwright {

ExportForm::ExportForm(const Maze* maze)
    : m_layout(makeFormLayout()), m_kind(makeChoiceField("exportKind", {}))
{
    QVBoxLayout* column = makeSectionLayout(this);
    column->addLayout(m_layout);
    column->addStretch();
    for (const Exporter& each : exporters())
        m_kind->addItem(tr("%1 (.%2)").arg(translated(each.name), QString::fromUtf8(each.id)));
    setLiveName(m_kind, TR("Make"));
    m_layout->addRow(m_kind);

    addPageRows(maze);
    addRunRows(maze);
    m_solution = new QCheckBox;
    m_solution->setObjectName("withSolution");
    remember(m_solution, settings::exportSolution);
    connect(m_solution, &QCheckBox::toggled, this, &ExportForm::changed);
    addRow(ExportField::Solution, {}, m_solution);
    // It is not remembered, since a page gives no sign that it holds them.
    m_pageSolutions = makeCheckBox("pageSolutions", TR("With solutions"));
    addRow(ExportField::SolutionButton, {}, m_pageSolutions);
    addPictureRows(maze);

    m_scale = new QDoubleSpinBox;
    m_scale->setObjectName("scale");
    m_scale->setRange(0.01, 10'000);
    m_scale->setValue(1);
    connect(m_scale, &QDoubleSpinBox::valueChanged, this, &ExportForm::changed);
    addRow(ExportField::Scale, TR("Scale"), m_scale);
    for (QWidget* field : (new ModelForm(m_layout))->fields())
        m_rows.emplace_back(ExportField::Model, field);
    connect(&ModelPreferences::instance(), &ModelPreferences::changed, this, &ExportForm::changed);
    addTilesetRow();

    connect(m_look, &QComboBox::currentIndexChanged, this, &ExportForm::showRows);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ExportForm::followKind);
    followKind();
}

const Exporter& ExportForm::exporter() const
{
    return exporters()[m_kind->currentIndex()];
}

void ExportForm::setExporter(const Exporter& exporter)
{
    m_kind->setCurrentIndex(static_cast<int>(&exporter - exporters().data()));
}

void ExportForm::keepToExporter()
{
    m_layout->setRowVisible(m_kind, false);
}

void ExportForm::suggestHeading(const QString& heading)
{
    m_title->setPlaceholderText(heading);
}

ExportOptions ExportForm::options() const
{
    const Settings read = exporter().settings;
    FigureStyle look = m_colours;
    look.cellSize = read.testFlag(ExportField::CellSize) ? m_cellSize->value() : look.cellSize;
    look.wallWidth = std::min(m_wallWidth->value(), look.widestWall());
    look.ends = static_cast<FigureStyle::Ends>(m_ends->currentIndex());
    look.isLikeEditor = m_look->currentIndex() == 1;
    look.skin = currentSkin();
    return {.look = look,
            .withSolution = (read.testFlag(ExportField::Solution) && m_solution->isChecked()) ||
                            (read.testFlag(ExportField::SolutionButton) && m_pageSolutions->isChecked()),
            .scale = read.testFlag(ExportField::Scale) ? m_scale->value() : 1,
            .model = ModelPreferences::value(),
            .tileset = m_tileset->path(),
            .mazeCount = m_mazeCount->value(),
            .isSeriesEven = m_even->isChecked(),
            .copies = m_copies->value(),
            .perPage = m_perPage->value(),
            .paper = m_paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter,
            .title = m_title->text(),
            .algorithm = m_algorithm->currentData().toString().toStdString(),
            .program = ownAlgorithm(),
            .seconds = 1.0 * m_seconds->value()};
}

std::optional<Program> ExportForm::ownAlgorithm() const
{
    const auto index = m_algorithm->currentIndex() - m_algorithm->count() + std::ssize(m_programs);
    return index < 0 ? std::nullopt : std::optional(m_programs[index]);
}

bool ExportForm::takesAllLevels() const
{
    return exporter().takesManyLevels() && m_levels->currentIndex() == 0;
}

void ExportForm::addPictureRows(const Maze* maze)
{
    m_ends = makeChoiceField("ends", {tr("Openings and signs"), tr("Openings"), tr("Signs")});
    setLiveToolTip(m_ends, TR("How a start or a goal on the rim is shown"));
    remember(m_ends, settings::exportEnds);
    addRow(ExportField::Colours, TR("Start and goal"), m_ends, maze != nullptr);
    m_look = makeChoiceField("levelLook", {tr("Plain"), tr("As in the editor")});
    remember(m_look, settings::exportLevelLook);
    addRow(ExportField::Colours, TR("Look"), m_look, maze == nullptr);
    m_cellSize = makeWatchedNumber("cellSize", 1, FigureStyle::largestCellSize, m_colours.cellSize);
    m_wallWidth = makeWatchedNumber("wallWidth", 1, FigureStyle::largestCellSize / 2, m_colours.wallWidth);
    for (QSpinBox* field : {m_cellSize, m_wallWidth})
        setLive(field, "suffix", TR(" px"));
    remember(m_cellSize, settings::exportCellSize);
    remember(m_wallWidth, settings::exportWallWidth);
    addRow(ExportField::CellSize, TR("Cell size"), m_cellSize);
    addRow(ExportField::Colours, TR("Wall width"), m_wallWidth, maze && maze->style() == WallStyle::Thin);
    addColourRow("wallColour", TR("Walls"), &FigureStyle::wall);
    addColourRow("floorColour", TR("Floor"), &FigureStyle::floor);
    addColourRow("routeColour", TR("Solution"), &FigureStyle::route);
    addColourRow("backgroundColour", TR("Background"), &FigureStyle::background);
}

void ExportForm::addTilesetRow()
{
    m_tileset = new PathField("tileset", TR("Your Own Tileset"), TR("Tiled tilesets (*.tsx *.tsj *.json)"));
    m_tileset->setPath(settings::exportTileset.value());
    setLiveToolTip(m_tileset, TR("A tileset from Tiled, in which tiles have classes such as floor and wall"));
    connect(m_tileset, &PathField::changed, this, [this] {
        settings::exportTileset.set(m_tileset->path());
        showRows();
        emit changed();
    });
    addRow(ExportField::Tileset, TR("Tileset"), m_tileset);
}

void ExportForm::addColourRow(const char* name, const Message& label, QColor FigureStyle::* colour)
{
    QPushButton* button = makeButton(name, {}, TR("Choose a colour"));
    button->setAutoDefault(false);
    button->setProperty("swatch", true);
    setLiveName(button, label);
    button->setProperty("compact", true);
    const auto show = [this, button, colour] {
        const QColor& now = m_colours.*colour;
        QPixmap swatch(button->iconSize());
        swatch.fill(now);
        QPainter(&swatch).drawRect(swatch.rect().adjusted(0, 0, -1, -1));
        button->setIcon(swatch);
        button->setText(now.alpha() == 0 ? tr("Transparent") : now.name());
    };
    connect(button, &QPushButton::clicked, this, [this, label, colour, show] {
        auto* dialog = new QColorDialog(this);
        dialog->setWindowTitle(translated(label));
        dialog->setOption(QColorDialog::ShowAlphaChannel);
        dialog->setCurrentColor(m_colours.*colour);
        openDialog(dialog, [this, dialog, colour, show] {
            m_colours.*colour = dialog->currentColor();
            show();
            emit changed();
        });
    });
    show();
    addRow(ExportField::Colours, label, button);
}

void ExportForm::addPageRows(const Maze* maze)
{
    m_title = new QLineEdit;
    m_title->setObjectName("sheetTitle");
    connect(m_title, &QLineEdit::textEdited, this, &ExportForm::changed);
    m_mazeCount = makeWatchedNumber("mazeCount", 1, mostMazesOnWorksheet, 1);
    setLiveToolTip(m_mazeCount,
                   TR("This maze, and then newly generated ones of the same size. They have no terrain."));
    m_copies = makeWatchedNumber("copies", 1, mostCopies, 1);
    setLiveToolTip(m_copies, TR("One for each pupil. The answer key comes once."));
    m_levels = makeChoiceField("whichLevels", {tr("All levels"), tr("This level")});
    m_perPage = makeWatchedNumber("perPage", 0, PageSetup::mostOnPage, 0);
    setLive(m_perPage, "specialValueText", TR("Automatic"));
    remember(m_perPage, settings::exportPerPage);
    m_paper = makeChoiceField("paper", {QPageSize::name(QPageSize::A4), QPageSize::name(QPageSize::Letter)});
    m_paper->setCurrentIndex(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    remember(m_paper, settings::exportPaper);
    addRow(ExportField::Title, TR("Heading"), m_title);
    addRow(ExportField::Pages, TR("Copies"), m_copies);
    addRow(ExportField::Pages, TR("Different mazes"), m_mazeCount, maze != nullptr);
    m_even = makeCheckBox("equallyHard", TR("All equally hard"));
    setLiveToolTip(m_even, TR("Skip the seeds whose mazes are much easier or harder than this one"));
    connect(m_even, &QCheckBox::toggled, this, &ExportForm::changed);
    addRow(ExportField::Pages, {}, m_even, maze != nullptr);
    addRow(ExportField::Levels, TR("Levels"), m_levels, maze == nullptr);
    addRow(ExportField::Pages, TR("On a page"), m_perPage);
    addRow(ExportField::Pages, TR("Paper"), m_paper);
}

void ExportForm::addRunRows(const Maze* maze)
{
    m_algorithm = makeChoiceField("filmedAlgorithm", {});
    for (const Pathfinder& pathfinder : pathfinders())
        addLiveItem(m_algorithm, pathfinder.name, QString::fromUtf8(pathfinder.id));
    m_algorithm->insertSeparator(m_algorithm->count());
    for (const Generator& generator : generators())
        addLiveItem(m_algorithm, generator.name, QString::fromUtf8(generator.id));
    // These have no id, so the name in a maze's recipe can never choose one.
    for (const OwnAlgorithm* own : ProgramLibrary::instance().listed()) {
        if (m_programs.empty())
            m_algorithm->insertSeparator(m_algorithm->count());
        m_algorithm->addItem(own->program.name());
        m_programs.push_back(own->program);
    }
    m_algorithm->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    if (maze && maze->recipe && !maze->recipe->edited && !maze->recipe->generator.empty())
        m_algorithm->setCurrentIndex(
            std::max(0, m_algorithm->findData(QString::fromStdString(maze->recipe->generator))));
    m_seconds = makeWatchedNumber("filmSeconds", 1, 120, 10);
    setLive(m_seconds, "suffix", TR(" s"));
    addRow(ExportField::Run, TR("Algorithm"), m_algorithm, maze != nullptr);
    addRow(ExportField::Run, TR("Length"), m_seconds);
}

QSpinBox* ExportForm::makeWatchedNumber(const char* name, int least, int most, int usual) const
{
    QSpinBox* field = makeNumberField(name, least, most, usual);
    connect(field, &QSpinBox::valueChanged, this, &ExportForm::changed);
    return field;
}

QComboBox* ExportForm::makeChoiceField(const char* name, const QStringList& choices) const
{
    auto* field = new QComboBox;
    field->setObjectName(name);
    field->addItems(choices);
    connect(field, &QComboBox::currentIndexChanged, this, &ExportForm::changed);
    return field;
}

void ExportForm::addRow(ExportField setting, const Message& label, QWidget* field, bool applies)
{
    addLiveRow(m_layout, label, field);
    m_rows.emplace_back(applies ? setting : Settings(), field);
}

// Most often, a picture is of one level, and a worksheet or a page of them all.
void ExportForm::followKind()
{
    m_levels->setCurrentIndex(exporter().isPicture() ? 1 : 0);
    showRows();
}

void ExportForm::showRows()
{
    for (const auto& [setting, field] : m_rows)
        m_layout->setRowVisible(field, (setting & exporter().settings) != 0);
    for (const char* colour : {"wallColour", "floorColour"})
        findChild<QWidget*>(colour)->setEnabled(m_look->isHidden() || m_look->currentIndex() == 0);
    m_cellSize->setEnabled(!exporter().settings.testFlag(ExportField::Tileset) ||
                           m_tileset->path().isEmpty());
    qobject_cast<QLabel*>(m_layout->labelForField(m_scale))
        ->setText(exporter().settings.testFlag(ExportField::CellSize) ? tr("Scale") : tr("Units a cell"));
    setLiveText(m_solution, exporter().settings.testFlag(ExportField::Pages) ? TR("With an answer key")
                                                                             : TR("With the solution"));
}

} // namespace gridwright
