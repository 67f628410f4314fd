#include "app/gui/menus/shortcut_sheet.h"

#include "app/gui/pages/page.h"
#include "app/gui/pages/templates.h"
#include "editor/document/loader.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QGuiApplication>
#include <QScreen>
#include <QScrollBar>
#include <QTextBrowser>
#include <QVBoxLayout>

#include <optional>
#include <utility>

namespace gridwright {

namespace {

using Row = std::pair<QString, QString>; // What it does, and how.
using Rows = QList<Row>;

// The smallest marks would be overlooked.
QString textOf(const QKeySequence& keys)
{
    if (keys == Qt::Key_Comma)
        return ShortcutSheet::tr("Comma");
    return keys == Qt::Key_Period ? ShortcutSheet::tr("Full stop") : keys.toString(QKeySequence::NativeText);
}

void addKeysOf(const QList<QAction*>& actions, Rows& rows)
{
    for (const QAction* action : leavesOf(actions)) {
        const Row row(action->iconText().remove(u'…'), textOf(action->shortcut()));
        if (!row.second.isEmpty() && !rows.contains(row))
            rows += row;
    }
}

// Between them they have every tool.
std::vector<Content> exampleMazes()
{
    return {Collection{.levels = {blankLevel()}},
            Maze(topologyOf({Shape::Square, {2, 2}, 2}), WallStyle::Thin),
            Maze(topologyOf({Shape::Weave, {2, 2}}), WallStyle::Thin)};
}

// For each mode.
std::array<Rows, 3> keysOfPages()
{
    std::array<Rows, 3> tools;
    std::array<Rows, 3> commands;
    for (Content& content : exampleMazes()) {
        const std::unique_ptr<Page> page = pageFor(documentFor(std::move(content)));
        for (std::size_t mode = 0; mode < tools.size(); ++mode) {
            page->setMode(static_cast<ModeId>(mode));
            addKeysOf(page->mode().tools() + page->playbackActions(), tools[mode]);
            addKeysOf(page->mode().edits() + page->mode().commands(), commands[mode]);
        }
    }
    return {tools[0] + commands[0], tools[1] + commands[1], tools[2] + commands[2]};
}

Rows keysOfCollections()
{
    const std::unique_ptr<Page> page = pageFor(documentFor(exampleMazes().front()));
    QList<QAction*> actions = page->levelActions();
    actions.removeIf([&](QAction* action) { return page->mode().commands().contains(action); });
    Rows rows;
    addKeysOf(actions, rows);
    return rows;
}

// A long list of ways would squeeze every name in its column.
QString stacked(QString ways)
{
    constexpr qsizetype longestLine = 26;
    return ways.size() > longestLine ? ways.replace(", ", ",\n") : ways;
}

QString section(const QString& title, const Rows& rows)
{
    QString html =
        "<tr><td colspan=2 style='padding: 8px 0 3px 0'><h3>" + title.toHtmlEscaped() + "</h3></td></tr>";
    const QString stripe = " bgcolor='" + QGuiApplication::palette().alternateBase().color().name() + "'";
    for (int row = 0; const auto& [what, how] : rows)
        html +=
            QString("<tr%1><td style='white-space: pre'>%2 </td>"
                    "<td align=right style='white-space: pre'><b>%3</b></td></tr>")
                .arg(row++ % 2 == 0 ? stripe : QString(), what.toHtmlEscaped(), stacked(how).toHtmlEscaped());
    return html;
}

QString sideBySide(const QStringList& columns)
{
    QString html = "<table width='100%'><tr>";
    for (const QString& sections : columns)
        html += "<td style='padding: 0 16px'><table width='100%' cellspacing=0 cellpadding=1>" + sections +
                "</table></td>";
    return html + "</tr></table>";
}

qreal leastWidthOf(const QString& html, const QFont& font)
{
    QTextDocument trial;
    trial.setDefaultFont(font);
    trial.setHtml(html);
    trial.setTextWidth(1);
    return trial.size().width();
}

// Sets its columns side by side while they fit, and else one below the other.
class ColumnBrowser : public QTextBrowser {
public:
    explicit ColumnBrowser(QStringList columns)
        : m_columns(std::move(columns)), m_widthOfColumns(leastWidthOf(sideBySide(m_columns), font()))
    {
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        // The scroll bar always counts, or its coming and going could change the answer.
        const bool isWide = width() >= m_widthOfColumns + verticalScrollBar()->sizeHint().width();
        if (std::exchange(m_isWide, isWide) != isWide)
            setHtml(sideBySide(isWide ? m_columns : QStringList{m_columns.join("")}));
        QTextBrowser::resizeEvent(event);
    }

private:
    QStringList m_columns;
    qreal m_widthOfColumns;
    std::optional<bool> m_isWide;
};

} // namespace

ShortcutSheet::ShortcutSheet(const QList<QAction*>& permanent, QWidget* parent) : QDialog(parent)
{
    Rows anywhere{{tr("Zoom at the pointer"), tr("Wheel")}, {tr("Pan"), tr("Middle button, Shift+arrows")}};
    addKeysOf(permanent, anywhere);
    const auto [draw, watch, play] = keysOfPages();
    const Rows drawing{{tr("Paint"), tr("Left button, Space")},
                       {tr("Erase"), tr("Right button, Shift+Space")},
                       {tr("Move the cursor"), tr("Arrows")},
                       {tr("Start or end a stroke"), tr("Enter")}};
    const Rows watching{{tr("Run until a cell is touched"), tr("Click it")},
                        {tr("Step, in Present"), tr("Page Up, Page Down")},
                        {tr("Change scene, in Present"), tr("Up, Down")}};
    const Rows playing{{tr("Move"), tr("Arrows, or click")}, {tr("Take stairs"), tr("Page Up, Page Down")}};

    auto* text = new ColumnBrowser(
        {section(tr("Anywhere"), anywhere) + section(tr("Watch"), watch + watching),
         section(tr("Draw"), drawing + draw),
         section(tr("Play"), playing + play) + section(tr("Sokoban levels"), keysOfCollections())});
    text->setObjectName("shortcutList");
    setLiveName(text, TR("Keys and Mouse"));
    text->setFrameShape(QFrame::NoFrame);
    makeSectionLayout(this)->addWidget(text);
    setWindowTitle(tr("Keys and Mouse"));
    resize(QSize(1160, 690).boundedTo(screen()->availableSize()));
}

} // namespace gridwright
