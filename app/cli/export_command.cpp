#include "app/cli/export_command.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/programs/python_file.h"
#include "editor/export/pdf_export.h"
#include "editor/render/skin.h"

namespace gridwright::cli {
namespace {

struct ExportOption {
    Option option;
    Settings readBy;
};

std::vector<ExportOption> allOptions()
{
    return {
        {{{"solution"},
          {},
          phrase("Cli", "Show the solution. A .pdf gets an answer key, and a .gif a search.")},
         ExportField::Solution | ExportField::SolutionButton | ExportField::Run},
        {{{"cell-size"}, "PIXELS", phrase("Cli", "The size of a cell or a tile. Default: 24.")},
         ExportField::CellSize},
        {{{"wall-width"}, "PIXELS", phrase("Cli", "The width of thin walls. Default: an eighth of a cell.")},
         ExportField::Colours},
        {{{"wall-colour", "wall-color"}, "COLOUR", phrase("Cli", "A name, or #rrggbb.")},
         ExportField::Colours},
        {{{"floor-colour", "floor-color"}, "COLOUR", phrase("Cli", "Likewise.")}, ExportField::Colours},
        {{{"route-colour", "route-color"}, "COLOUR", phrase("Cli", "Likewise.")}, ExportField::Colours},
        {{{"background"}, "COLOUR", phrase("Cli", "Likewise, or transparent.")}, ExportField::Colours},
        {{{"ends"},
          "both|openings|signs",
          phrase("Cli", "How a start or a goal on the rim is shown. Default: both.")},
         ExportField::Colours},
        {{{"look"}, "plain|editor", phrase("Cli", "How Sokoban levels are drawn. Default: plain.")},
         ExportField::Colours},
        {{{"skin"}, "FILE", phrase("Cli", "Draw Sokoban levels with this skin.")}, ExportField::Colours},
        {{{"scale"},
          "X",
          phrase("Cli", "The units to a cell in a model, or a factor on a picture's size. Default: 1.")},
         ExportField::Scale | ExportField::Run},
        {{{"style"}, "walls|paths", phrase("Cli", "Default: walls.")}, ExportField::Model},
        {{{"wall-height"}, "X", phrase("Cli", "In cells, from 0.25 to 3. Default: 0.6.")},
         ExportField::Model},
        {{{"wall-thickness"}, "X", phrase("Cli", "In cells, from 0.02 to 0.25. Default: 0.16.")},
         ExportField::Model},
        {{{"tile-folder"}, "FOLDER", phrase("Cli", "Your own pieces: end.glb, bend.glb and so on.")},
         ExportField::Model},
        {{{"tileset"}, "FILE", phrase("Cli", "Your own tileset from Tiled, as .tsx or .tsj.")},
         ExportField::Tileset},
        {{{"count"}, "N", phrase("Cli", "This maze and more like it, from consecutive seeds.")},
         ExportField::Pages},
        {{{"even"}, {}, phrase("Cli", "Skip the seeds whose mazes are much easier or harder.")},
         ExportField::Pages},
        {{{"copies"}, "N", phrase("Cli", "Repeat the puzzles, but not their key. Default: 1.")},
         ExportField::Pages},
        {{{"per-page"}, "N", phrase("Cli", "Default: as many as stay large enough.")}, ExportField::Pages},
        {{{"paper"}, "a4|letter", phrase("Cli", "Default: a4.")}, ExportField::Pages},
        {{{"title"}, "TEXT", phrase("Cli", "The heading of each page.")}, ExportField::Title},
        {{{"algorithm"}, "ID|FILE.py", phrase("Cli", "The generator or pathfinder to show.")},
         ExportField::Run},
        {{{"seconds"}, "N", phrase("Cli", "How long the run takes. Default: 10.")}, ExportField::Run}};
}

// Of the exports that read any of these settings.
std::string extensionsReading(Settings settings)
{
    std::string extensions;
    for (const Exporter& exporter : exporters()) {
        if (exporter.settings & settings)
            extensions.append(extensions.empty() ? "." : ", .").append(exporter.id);
    }
    return extensions;
}

void forbidUnread(const Arguments& arguments, Settings read)
{
    for (const auto& [option, readBy] : allOptions()) {
        if (!(readBy & read))
            arguments.forbid(option.names,
                             phrase("Cli", "%2 does not apply to this kind of file, only to %1.")
                                 .arg(extensionsReading(readBy)));
    }
}

QColor colourFrom(const Arguments& arguments, const QString& name, const QColor& usual)
{
    const QStringList given = arguments.all(name);
    if (!given.isEmpty() && !QColor::isValidColorName(given.last()))
        throw Error(phrase("Cli", "--%1 takes a colour, such as navy or #2b3445, not \"%2\".")
                        .arg(name.toStdString())
                        .arg(given.last().toStdString()));
    return given.isEmpty() ? usual : QColor::fromString(given.last());
}

FigureStyle lookFrom(const Arguments& arguments)
{
    FigureStyle look;
    look.cellSize = static_cast<int>(
        arguments.integer("cell-size", 1, FigureStyle::largestCellSize).value_or(look.cellSize));
    look.wallWidth = static_cast<int>(
        arguments.integer("wall-width", 1, look.widestWall()).value_or(look.usualWallWidth()));
    look.wall = colourFrom(arguments, "wall-colour", look.wall);
    look.background = colourFrom(arguments, "background", look.background);
    look.floor =
        colourFrom(arguments, "floor-colour", look.background.alpha() == 0 ? look.background : look.floor);
    look.route = colourFrom(arguments, "route-colour", look.route);
    if (const auto ends = arguments.choice("ends", {"both", "openings", "signs"}); ends && ends != "both")
        look.ends = ends == "signs" ? FigureStyle::Ends::Signs : FigureStyle::Ends::Openings;
    if (const auto path = arguments.text("skin"))
        look.skin = std::make_shared<const Skin>(Skin::fromFile(QString::fromStdString(*path)));
    look.isLikeEditor = arguments.choice("look", {"plain", "editor"}) == "editor" || look.skin;
    return look;
}

ModelSettings modelSettingsFrom(const Arguments& arguments)
{
    const ModelSettings usual;
    return {arguments.choice("style", {"walls", "paths"}) == "paths" ? ModelStyle::Paths : ModelStyle::Walls,
            arguments.number("wall-height", ModelSettings::lowestWall, ModelSettings::highestWall)
                .value_or(usual.wallHeight),
            arguments.number("wall-thickness", ModelSettings::thinnestWall, ModelSettings::thickestWall)
                .value_or(usual.wallThickness),
            QString::fromStdString(arguments.text("tile-folder").value_or(""))};
}

ExportOptions optionsFrom(const Arguments& arguments)
{
    ExportOptions options{lookFrom(arguments), arguments.has("solution")};
    options.scale = arguments.number("scale", 0.001, 10'000).value_or(options.scale);
    options.model = modelSettingsFrom(arguments);
    options.tileset = QString::fromStdString(arguments.text("tileset").value_or(""));
    if (arguments.has("tileset"))
        arguments.forbid({"cell-size"},
                         phrase("Cli", "%1 does not apply, since your tileset gives the size."));
    options.mazeCount = static_cast<int>(arguments.integer("count", 1, mostMazesOnWorksheet).value_or(1));
    options.isSeriesEven = arguments.has("even");
    options.copies = static_cast<int>(arguments.integer("copies", 1, mostCopies).value_or(1));
    options.perPage = static_cast<int>(arguments.integer("per-page", 1, PageSetup::mostOnPage).value_or(0));
    options.paper =
        arguments.choice("paper", {"a4", "letter"}) == "letter" ? QPageSize::Letter : QPageSize::A4;
    options.title = QString::fromStdString(arguments.text("title").value_or(""));
    options.algorithm = arguments.text("algorithm").value_or("");
    if (const QString file = QString::fromStdString(options.algorithm); isPythonFile(file))
        options.program = {.kind = kindsOfPythonFile(file).front(), .file = file};
    options.seconds = arguments.number("seconds", 1, 120).value_or(options.seconds);
    return options;
}

} // namespace

std::vector<Option> exportOptions()
{
    std::vector<Option> options;
    for (const auto& [option, readBy] : allOptions())
        options.push_back({option.names, option.valueName,
                           phrase("Cli", "%1 For %2.").arg(option.help).arg(extensionsReading(readBy))});
    return options;
}

std::string extensionsOfExports()
{
    return extensionsReading(~Settings());
}

ExportProgress exportProgressOn(ProgressBar& bar)
{
    return {{},
            [&bar](double share) { bar.show(share, phrase("Cli", "Exporting")); },
            [&bar](const Message& note) {
                bar.clear();
                printProblem(phrase("Cli", "Note: %1").arg(note));
            }};
}

bool mayNeedFonts(const QStringList& words)
{
    if (words.contains("book") || words.join(' ').contains(" --words"))
        return true;
    return (words.value(0) == "convert" || words.value(0) == "compare") &&
           std::ranges::any_of(words, [](QString word) {
               return exporterForName('.' + word.replace('=', '.').toStdString()) != nullptr;
           });
}

bool exportIfAsked(const Arguments& arguments, const QString& path, const Loaded& loaded)
{
    const auto id = arguments.text("format");
    const Exporter* exporter = exporterForName(id ? '.' + *id : path.toStdString());
    forbidUnread(arguments, exporter ? exporter->settings : Settings());
    if (!exporter)
        return false;
    if (kindOf(loaded.content) == Kind::Sokoban)
        arguments.forbid({"count", "even", "ends", "algorithm"},
                         phrase("Cli", "%1 applies to mazes, but this file holds Sokoban levels."));
    else
        arguments.forbid({"look", "skin"},
                         phrase("Cli", "%1 applies to Sokoban levels, but this file holds a maze."));
    if (path == "-")
        throw Error(phrase("Cli", "An export cannot go to standard output. Name a file."));

    const ExportOptions options = optionsFrom(arguments);

    ProgressBar bar;
    const QString written =
        exportTo(SaveTarget(path, loaded.inputs), *exporter, loaded.content, options, exportProgressOn(bar));
    bar.clear();
    if (written != path)
        printProblem(
            phrase("Cli", "Note: %1")
                .arg(phrase("Cli", "The pictures are in the folder %1.").arg(written.toStdString())));
    return true;
}

} // namespace gridwright::cli
