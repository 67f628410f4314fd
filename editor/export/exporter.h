#pragma once

#include "core/formats/save_target.h"
#include "editor/export/export_options.h"

#include <QFlags>
#include <QImage>

namespace gridwright {

struct ExportRequest {
    const Content& content;
    const ExportOptions& options;
    const ExportProgress& progress;
    QString tilesetName = {}; // What the map calls its tileset or its picture: a path from the map's folder.
};

enum class ExportField : std::uint16_t {
    Solution = 1U << 0U,
    CellSize = 1U << 1U,
    Colours = 1U << 2U, // The wall width and the colours.
    Scale = 1U << 3U,
    Model = 1U << 4U,
    Pages = 1U << 5U,
    Run = 1U << 6U,
    Tileset = 1U << 7U,
    Title = 1U << 8U,
    Levels = 1U << 9U, // It can take a whole collection.
    SolutionButton = 1U << 10U,
};
Q_DECLARE_FLAGS(Settings, ExportField)

struct Exporter {
    enum class Takes : std::uint8_t { Anything, Mazes, SquareMazes, TileMaps };

    std::string_view id; // It is the extension too.
    Message name;
    Settings settings;
    Takes takes;
    std::string (*make)(const ExportRequest&);

    // A picture of about this size, of what it would make.
    QImage (*preview)(const ExportRequest&, QSize pixels);
    // For an export that needs a picture of tiles beside it.
    QImage (*tileset)(const ExportRequest&) = nullptr;

    bool takesManyLevels() const { return settings.testFlag(ExportField::Levels); }
    // A whole collection then becomes a folder, with a file for each level.
    bool isPicture() const { return takesManyLevels() && !settings.testFlag(ExportField::Title); }

    // Why it does not apply, and which exports do. Empty if it applies.
    Message objectionTo(const Content& content) const;
};

// Every export, in menu order.
std::span<const Exporter> exporters();

// Null if the name is not one of theirs.
const Exporter* exporterForName(std::string_view fileName);

// A failure or a cancel leaves no part of a file. Returns what it wrote: the target, or a new folder beside
// it.
QString exportTo(const SaveTarget& target, const Exporter& exporter, const Content& content,
                 const ExportOptions& options, const ExportProgress& progress);

// Throws, naming the largest size that works, if all floors together have more cells.
void requireAtMost(std::size_t mostCells, Size size, int floors = 1);

// Each is defined in a file of its own, and listed in exporters().
Exporter pngExporter();
Exporter svgExporter();
Exporter pdfExporter();
Exporter gifExporter();
Exporter htmlExporter();
Exporter placementExporter();
Exporter gltfExporter();
Exporter tmxExporter();
Exporter tmjExporter();

} // namespace gridwright

// Inside the namespace, they would hide Qt's own.
Q_DECLARE_OPERATORS_FOR_FLAGS(gridwright::Settings)
