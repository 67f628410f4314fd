#pragma once

#include "editor/export/exporter.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace gridwright {

class PathField;

// Chooses an export, and shows the settings that it reads.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    // Null for Sokoban levels.
    explicit ExportForm(const Maze* maze);

    const Exporter& exporter() const;
    void setExporter(const Exporter& exporter);
    // Takes the choice of another away.
    void keepToExporter();
    // What a worksheet is headed with unless the user says otherwise.
    void suggestHeading(const QString& heading);

    ExportOptions options() const;

    // The whole collection, and not only the level in hand.
    bool takesAllLevels() const;

signals:
    void changed();

private:
    void addPictureRows(const Maze* maze);
    void addTilesetRow();
    void addColourRow(const char* name, const Message& label, QColor FigureStyle::* colour);
    void addPageRows(const Maze* maze);
    void addRunRows(const Maze* maze);
    std::optional<Program> ownAlgorithm() const;
    QSpinBox* makeWatchedNumber(const char* name, int least, int most, int usual) const;
    QComboBox* makeChoiceField(const char* name, const QStringList& choices) const;

    // The row is in sight only for an export that reads this setting, and only if it `applies` to the
    // document.
    void addRow(ExportField setting, const Message& label, QWidget* field, bool applies = true);
    void followKind();
    void showRows();

    QFormLayout* m_layout;
    std::vector<std::pair<Settings, QWidget*>> m_rows;
    FigureStyle m_colours;
    QComboBox* m_kind;
    QCheckBox* m_solution = nullptr;
    QSpinBox* m_cellSize = nullptr;
    QSpinBox* m_wallWidth = nullptr;
    QDoubleSpinBox* m_scale = nullptr;
    PathField* m_tileset = nullptr;
    QSpinBox* m_mazeCount = nullptr;
    QCheckBox* m_pageSolutions = nullptr;
    QCheckBox* m_even = nullptr;
    QComboBox* m_ends = nullptr;
    QComboBox* m_look = nullptr;
    QSpinBox* m_copies = nullptr;
    QComboBox* m_levels = nullptr;
    QSpinBox* m_perPage = nullptr;
    QComboBox* m_paper = nullptr;
    QLineEdit* m_title = nullptr;
    QComboBox* m_algorithm = nullptr;
    std::vector<Program> m_programs; // The last entries of that list.
    QSpinBox* m_seconds = nullptr;
};

} // namespace gridwright
