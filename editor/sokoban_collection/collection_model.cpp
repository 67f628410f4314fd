#include "editor/sokoban_collection/collection_model.h"

#include "core/i18n/translation.h"
#include "editor/render/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/live_text.h"

#include <QCollator>
#include <QGuiApplication>

#include <algorithm>
#include <numeric>

namespace gridwright {

CollectionModel::CollectionModel(const SokobanDocument& document, const CollectionCheck& check,
                                 QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_check(check), m_levels(document.levelCount())
{
    std::iota(m_levels.begin(), m_levels.end(), 0);
    connect(&document, &SokobanDocument::levelsRearranged, this, [this] {
        beginResetModel();
        m_levels.resize(m_document.levelCount());
        std::iota(m_levels.begin(), m_levels.end(), 0);
        endResetModel();
    });
    connect(&document, &Document::boardChanged, this,
            [this] { m_storedCounts.erase(m_document.currentId()); });
    connect(&document, &SokobanDocument::recordsChanged, this, [this] { m_storedCounts.clear(); });
    onLanguageChange(this, [this] { emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1); });
    const auto touchAll = [this] { emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1)); };
    connect(&check, &CollectionCheck::changed, this, touchAll);
    connect(&document, &Document::boardChanged, this, touchAll);
    connect(&document, &Document::detailsChanged, this, touchAll);
    connect(&document, &SokobanDocument::recordsChanged, this, touchAll);
}

int CollectionModel::rowOf(int level) const
{
    return static_cast<int>(std::ranges::find(m_levels, level) - m_levels.begin());
}

int CollectionModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_levels.size());
}

int CollectionModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(Column::Stored) + 1;
}

QVariant CollectionModel::data(const QModelIndex& index, int role) const
{
    const int level = levelAt(index.row());
    if (level >= m_document.levelCount()) // Deleted, and the view has yet to hear of it.
        return {};
    const auto column = static_cast<Column>(index.column());
    if (role == Qt::DisplayRole) {
        const QVariant value = valueOf(level, column);
        return column == Column::Time && value.isValid() ? QLocale().toString(value.toDouble(), 'f', 3)
                                                         : value;
    }
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter |
                (column == Column::Title || column == Column::Verdict ? Qt::AlignLeft : Qt::AlignRight))
            .toInt();
    const CheckResult* result = column == Column::Verdict ? m_check.resultOf(level) : nullptr;
    if (result && role == Qt::DecorationRole)
        return icon(QString::fromUtf8(idOf(result->verdict)),
                    themeFor(QGuiApplication::palette()).of(result->verdict));
    if (result && role == Qt::ToolTipRole && !result->reason.text.isEmpty())
        return asPlainToolTip(translated(result->reason.text));
    return {};
}

QVariant CollectionModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Level"),  tr("Title"),   tr("Boxes"),   tr("Verdict"), tr("Moves"),
                       tr("Pushes"), tr("Seconds"), tr("Copy of"), tr("Stored")}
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
        return storedCountsOf(level);
    case Column::Original:
        break;
    }
    const auto original = m_check.originalOf(level);
    return original ? *original + 1 : QVariant();
}

QVariant CollectionModel::storedCountsOf(int level) const
{
    const auto [entry, isNew] = m_storedCounts.try_emplace(m_document.ids()[level]);
    if (const auto best = isNew
                              ? bestSolutionOf(m_document.collection().levels[level], Objective::FewestPushes)
                              : std::nullopt)
        entry->second = tr("%L1 / %L2").arg(best->moves.size()).arg(best->pushes);
    return entry->second;
}

} // namespace gridwright
