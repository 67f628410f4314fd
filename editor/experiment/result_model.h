#pragma once

#include "core/i18n/translation.h"
#include "editor/widgets/controls.h"

#include <QAbstractTableModel>

#include <functional>
#include <numeric>

namespace gridwright {

// A sortable table of any kind of row, whose columns are given as functions.
template <typename Row>
class ResultModel : public QAbstractTableModel {
public:
    struct Column {
        Message heading;
        std::function<QString(const Row&)> text;
        std::function<double(const Row&)> number = {}; // What it sorts by, if not by its text.
        bool isFigure = false;                         // It is set flush right.
    };

    ResultModel(std::vector<Column> columns, QObject* parent)
        : QAbstractTableModel(parent), m_columns(std::move(columns))
    {
    }

    const std::vector<Row>& rows() const { return m_rows; }
    const Row& rowAt(int position) const { return m_rows[m_order[position]]; }

    void clear()
    {
        beginResetModel();
        m_rows.clear();
        m_order.clear();
        endResetModel();
    }

    // They go to the end, whatever the order.
    void append(std::vector<Row> rows)
    {
        if (rows.empty())
            return;
        beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(rows.size()) - 1);
        for (Row& row : rows) {
            m_order.push_back(m_rows.size());
            m_rows.push_back(std::move(row));
        }
        endInsertRows();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override
    {
        return static_cast<int>(m_columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Column& column = m_columns[index.column()];
        if (role == Qt::DisplayRole)
            return column.text(rowAt(index.row()));
        if (role == Qt::ToolTipRole && !column.isFigure)
            return asPlainToolTip(column.text(rowAt(index.row())));
        return role == Qt::TextAlignmentRole ? alignmentOf(column) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal)
            return {};
        if (role == Qt::DisplayRole)
            return translated(m_columns[section].heading);
        return role == Qt::TextAlignmentRole ? alignmentOf(m_columns[section]) : QVariant();
    }

    // Equal rows keep the order that they had, so a second sort refines the first.
    void sort(int section, Qt::SortOrder order) override
    {
        if (section < 0)
            return;
        const Column& column = m_columns[section];
        std::vector<std::tuple<double, QString, std::size_t>> keys;
        keys.reserve(m_rows.size());
        for (const std::size_t row : m_order)
            keys.emplace_back(column.number ? column.number(m_rows[row]) : 0,
                              column.number ? QString() : column.text(m_rows[row]).toCaseFolded(), row);
        std::vector<std::size_t> places(keys.size());
        std::iota(places.begin(), places.end(), 0);
        std::ranges::sort(places, [&](std::size_t a, std::size_t b) {
            const std::size_t low = order == Qt::AscendingOrder ? a : b;
            const std::size_t high = a + b - low;
            return std::tie(std::get<0>(keys[low]), std::get<1>(keys[low]), a) <
                   std::tie(std::get<0>(keys[high]), std::get<1>(keys[high]), b);
        });
        beginResetModel();
        std::ranges::transform(places, m_order.begin(),
                               [&](std::size_t place) { return std::get<2>(keys[place]); });
        endResetModel();
    }

private:
    static QVariant alignmentOf(const Column& column)
    {
        return static_cast<int>(Qt::AlignVCenter | (column.isFigure ? Qt::AlignRight : Qt::AlignLeft));
    }

    std::vector<Column> m_columns;
    std::vector<Row> m_rows;
    std::vector<std::size_t> m_order;
};

} // namespace gridwright
