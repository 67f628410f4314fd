#include "editor/own_algorithms/variable_list.h"

#include "editor/widgets/controls.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace gridwright {
namespace {

constexpr std::size_t mostItemsListed = 30;

enum Column : std::uint8_t { TickColumn, NameColumn, KindColumn, ContentsColumn };

QString itemText(const ProgramEntry& item, VariableKind kind, const Topology& topology)
{
    QString text = QString::fromStdString(item.text);
    if (item.cell == noCell || (!text.isEmpty() && kind != VariableKind::Dict))
        return text;
    const QString cell = '(' + QString::fromStdString(topology.nameOf(item.cell, ", ")) + ')';
    return text.isEmpty() ? cell : cell + ": " + text;
}

// A queue and a heap give up their first item, so they are shown from there. In the others it is the end that
// changes, so a long one is shown by its end.
QString contentsText(const ProgramState::Variable& variable, const Topology& topology, std::size_t most)
{
    const bool isFromFront = variable.kind == VariableKind::Queue || variable.kind == VariableKind::Heap;
    const std::size_t count = std::min(most, variable.items.size());
    auto item = isFromFront ? variable.items.begin()
                            : std::prev(variable.items.end(), static_cast<std::ptrdiff_t>(count));
    QStringList texts;
    for (std::size_t index = 0; index < count; ++index, ++item)
        texts += itemText(item->second, variable.kind, topology);
    if (count < variable.items.size())
        texts.insert(isFromFront ? texts.size() : 0, "…");
    return texts.join(",  ");
}

// As many items as fit.
QString fittedContents(const ProgramState::Variable& variable, const Topology& topology,
                       const QFontMetrics& metrics, int width)
{
    QString text = contentsText(variable, topology, 1);
    for (std::size_t count = 2; count <= std::min(mostItemsListed, variable.items.size()); ++count) {
        QString longer = contentsText(variable, topology, count);
        if (metrics.horizontalAdvance(longer) > width)
            break;
        text = std::move(longer);
    }
    return text;
}

} // namespace

VariableList::VariableList()
{
    setObjectName("variables");
    setLiveName(this, TR("Variables"));
    setColumnCount(4);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setMinimumSectionSize(0);
    header()->resizeSection(TickColumn, 24);
    header()->resizeSection(NameColumn, 7 * fontMetrics().height());
    header()->resizeSection(KindColumn, 8 * fontMetrics().height());
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) { toggle(*item); });
}

void VariableList::showVariables(const ProgramState& program, const Topology& topology)
{
    constexpr std::size_t mostRows = 60;
    // Collections come first: they last, while plain values come and go.
    const std::vector<ProgramState::Variable> all = program.variables();
    std::vector<const ProgramState::Variable*> rows;
    for (const bool isPlain : {false, true}) {
        for (const ProgramState::Variable& variable : all) {
            if ((variable.kind == VariableKind::Value) == isPlain && rows.size() < mostRows)
                rows.push_back(&variable);
        }
    }
    while (topLevelItemCount() > std::ssize(rows))
        delete topLevelItem(topLevelItemCount() - 1);
    const int room = viewport()->width() - columnViewportPosition(ContentsColumn) - 12;
    for (int row = 0; const ProgramState::Variable* variable : rows) {
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        ++row;
        const bool holdsCells = variable->items.empty() || variable->items.rbegin()->second.cell != noCell;
        const Qt::CheckState tick = variable->name == m_shown ? Qt::Checked : Qt::Unchecked;
        item->setFlags(Qt::ItemIsEnabled);
        item->setText(NameColumn, QString::fromStdString(variable->name));
        item->setData(TickColumn, Qt::CheckStateRole,
                      holdsCells || tick == Qt::Checked ? QVariant(tick) : QVariant());
        item->setToolTip(TickColumn, holdsCells ? tr("Tick it to show its cells on the board") : QString());
        item->setText(KindColumn, kindText(*variable));
        item->setForeground(KindColumn, palette().placeholderText());
        item->setText(ContentsColumn, fittedContents(*variable, topology, fontMetrics(), room));
        item->setToolTip(ContentsColumn, asPlainToolTip(contentsText(*variable, topology, mostItemsListed)));
    }
}

void VariableList::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && currentItem())
        toggle(*currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

void VariableList::toggle(const QTreeWidgetItem& item)
{
    if (!item.data(TickColumn, Qt::CheckStateRole).isValid())
        return;
    const std::string name = item.text(NameColumn).toStdString();
    m_shown = name == m_shown ? std::string() : name;
    emit shownVariableChanged();
}

QString VariableList::kindText(const ProgramState::Variable& variable)
{
    // In the order of VariableKind.
    const std::array names{QString(),         tr("list of %L1"), tr("queue of %L1"),
                           tr("heap of %L1"), tr("set of %L1"),  tr("dict of %L1")};
    return variable.kind == VariableKind::Value
               ? QString()
               : names[static_cast<std::size_t>(variable.kind)].arg(variable.items.size());
}

QStringList variableFactsAbout(const ProgramState& program, const Topology& topology, CellId cell)
{
    QStringList facts;
    for (const auto& [name, kind, items] : program.variables()) {
        const auto entries = items | std::views::values;
        const auto found = std::ranges::find(entries, cell, &ProgramEntry::cell);
        if (found == entries.end())
            continue;
        const QString variable = QString::fromStdString(name);
        if (kind == VariableKind::Dict)
            facts += QString("%1[…] = %2").arg(variable, QString::fromStdString((*found).text));
        else if (kind == VariableKind::Value)
            facts += QString("%1 = %2").arg(variable, itemText(*found, kind, topology));
        else
            facts += VariableList::tr("In %1: %2").arg(variable, itemText(*found, kind, topology));
    }
    return facts;
}

} // namespace gridwright
