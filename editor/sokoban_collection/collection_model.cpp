#include "editor/sokoban_collection/collection_model.h"

#include "core/i18n/translation.h"
#include "editor/document/player_record.h"
#include "editor/render/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/live_text.h"

#include <QCollator>
#include <QGuiApplication>

#include <algorithm>
#include <numeric>

namespace gridwright {

CollectionModel::CollectionModel(SokobanDocument& document, const CollectionCheck& check, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_check(check), m_levels(document.levelCount())
{
    std::iota(m_levels.begin(), m_levels.end(), 0);
    connect(&document, &SokobanDocument::levelsRearranged, this, [this] {
        beginResetModel();
        m_levels.resize(m_document.levelCount());
        std::iota(m_levels.begin(), m_levels.end(), 0);
        endResetModel();
    });
    connect(&document, &Document::boardChanged, this, [this] { m_counts.erase(m_document.currentId()); });
    connect(&document, &SokobanDocument::recordsChanged, this, [this] { m_counts.clear(); });
    onLanguageChange(this, [this] { emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1); });
    const auto touchAll = [this] { emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1)); };
    connect(&check, &CollectionCheck::changed, this, touchAll);
    connect(&ProgressStore::instance(), &ProgressStore::savedGamesChanged, this, [this, touchAll] {
        m_counts.clear();
        touchAll();
    });
    connect(&document, &Document::boardChanged, this, touchAll);
    connect(&document, &Document::detailsChanged, this, touchAll);
    connect(&document, &SokobanDocument::recordsChanged, this, touchAll);
}

std::vector<int> CollectionModel::rowsOf(const std::vector<int>& levels) const
{
    std::vector<int> rows;
    for (int row = 0; row < rowCount(); ++row) {
        if (std::ranges::binary_search(levels, m_levels[row]))
            rows.push_back(row);
    }
    return rows;
}

int CollectionModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_levels.size());
}

int CollectionModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(Column::BoxChanges) + 1;
}

QVariant CollectionModel::data(const QModelIndex& index, int role) const
{
    const int level = levelAt(index.row());
    if (level >= m_document.levelCount()) // Deleted, and the view has yet to hear of it.
        return {};
    const auto column = static_cast<Column>(index.column());
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return textOf(level, column);
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter |
                (column == Column::Title || column == Column::Verdict || column == Column::Band
                     ? Qt::AlignLeft
                     : Qt::AlignRight))
            .toInt();
    const CheckResult* result = column == Column::Verdict ? m_check.resultOf(level) : nullptr;
    if (result && role == Qt::DecorationRole)
        return icon(QString::fromUtf8(idOf(result->verdict)),
                    themeFor(QGuiApplication::palette()).of(result->verdict));
    if (result && role == Qt::ToolTipRole && !result->reason.text.isEmpty())
        return asPlainToolTip(translated(result->reason.text));
    return {};
}

Qt::ItemFlags CollectionModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     static_cast<Column>(index.column()) == Column::Title);
}

bool CollectionModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    Level level = m_document.collection().levels[levelAt(index.row())];
    level.title = value.toString().simplified().toStdString();
    m_document.replaceLevels({{levelAt(index.row()), std::move(level)}}, tr("Rename Level"));
    return true;
}

QVariant CollectionModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Level"),  tr("Title"),   tr("Boxes"),  tr("Verdict"), tr("Band"),
                       tr("Twists"), tr("Moves"),   tr("Pushes"), tr("Seconds"), tr("Copy of"),
                       tr("Stored"), tr("My best"), tr("Lines"),  tr("Changes")}
        .value(section);
}

void CollectionModel::sort(int column, Qt::SortOrder order)
{
    std::vector<QVariant> values(m_levels.size());
    for (const int level : m_levels)
        values[level] = valueOf(level, static_cast<Column>(column));
    QCollator collator;
    collator.setNumericMode(true);
    const auto precedes = [&](const QVariant& a, const QVariant& b) {
        return a.typeId() == QMetaType::QString ? collator(a.toString(), b.toString())
                                                : a.toDouble() < b.toDouble();
    };

    beginResetModel();
    std::ranges::sort(m_levels, [&](int a, int b) {
        if (values[a] == values[b])
            return a < b;
        if (!values[a].isValid() || !values[b].isValid())
            return values[a].isValid();
        return order == Qt::AscendingOrder ? precedes(values[a], values[b]) : precedes(values[b], values[a]);
    });
    endResetModel();
}

QVariant CollectionModel::valueOf(int level, Column column) const
{
    const Level& described = m_document.collection().levels[level];
    const CheckResult* result = m_check.resultOf(level);
    const Rating* rating = m_check.ratingOf(level);
    const bool isSolved = result && result->verdict == Verdict::Solved;
    switch (column) {
    case Column::Number:
        return level + 1;
    case Column::Title:
        return QString::fromStdString(described.title);
    case Column::Boxes:
        return static_cast<int>(boxesOn(described.board).size());
    case Column::Verdict:
        return result ? CollectionCheck::wordFor(result->verdict) : QVariant();
    case Column::Moves:
        return isSolved ? static_cast<int>(result->solution.moves.size()) : QVariant();
    case Column::Pushes:
        return isSolved ? static_cast<int>(result->solution.pushes) : QVariant();
    case Column::Time:
        return result ? result->elapsed.count() : QVariant();
    case Column::Stored:
    case Column::Won:
        return countsOf(level, column);
    case Column::Band:
    case Column::Twists:
        return rating ? rating->twists() : QVariant();
    case Column::BoxLines:
        return rating ? rating->boxLines : QVariant();
    case Column::BoxChanges:
        return rating ? rating->boxChanges : QVariant();
    case Column::Original:
        break;
    }
    const auto original = m_check.originalOf(level);
    return original ? *original + 1 : QVariant();
}

QVariant CollectionModel::textOf(int level, Column column) const
{
    QVariant value = valueOf(level, column);
    if (!value.isValid())
        return value;
    if (column == Column::Time)
        return QLocale().toString(value.toDouble(), 'f', 3);
    if (column != Column::Band && column != Column::Twists)
        return value;
    const Rating& rating = *m_check.ratingOf(level);
    const QString text =
        column == Column::Band ? translated(rating.band().name) : QLocale().toString(rating.twists());
    const bool isSure = column == Column::Band ? rating.isBandSure() : rating.isExact();
    return isSure ? text : "≤ " + text;
}

QVariant CollectionModel::countsOf(int level, Column column) const
{
    const auto [entry, isNew] = m_counts[m_document.ids()[level]].try_emplace(column);
    if (!isNew)
        return entry->second;
    const Level& described = m_document.collection().levels[level];
    if (const auto best = column == Column::Stored
                              ? bestSolutionOf(described, Objective::FewestPushes)
                              : PlayerRecord::bestWinOn(described.board, Objective::FewestPushes))
        entry->second = tr("%L1 / %L2").arg(best->moves.size()).arg(best->pushes);
    return entry->second;
}

} // namespace gridwright
