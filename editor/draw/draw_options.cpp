#include "editor/draw/draw_options.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QComboBox>
#include <QStandardItemModel>

namespace gridwright {

namespace {

int checkedIndexOf(const QActionGroup& group)
{
    return static_cast<int>(group.actions().indexOf(group.checkedAction()));
}

} // namespace

DrawOptions::DrawOptions()
{
    // In the order of DrawShape.
    makeAction(&m_drawShapes, "freehand", TR("Freehand"), TR("Paint wherever you drag"), icon("freehand"),
               {Qt::Key_D});
    makeAction(&m_drawShapes, "line", TR("Line"), TR("Drag out a straight line"), icon("line"), {Qt::Key_L});
    makeAction(&m_drawShapes, "rectangle", TR("Rectangle"), TR("Drag out the outline of a rectangle"),
               icon("rectangle"), {Qt::Key_R});
    makeAction(&m_drawShapes, "block", TR("Block"), TR("Drag out a filled rectangle"), icon("block"),
               {Qt::Key_O});
    makeAction(&m_drawShapes, "fill", TR("Fill"), TR("Click to paint a whole region"), icon("fill"),
               {Qt::Key_K});
    makeAction(&m_drawShapes, "pick", TR("Pick"), TR("Click something to take up the tool that paints it"),
               icon("pick"), {Qt::Key_I});
    makeAction(&m_drawShapes, "select", TR("Select"),
               TR("Drag out a selection, then drag it or move it with the arrow keys"), icon("select"),
               {Qt::Key_E});

    // In the order of the list in symmetry().
    makeAction(&m_symmetries, "noSymmetry", TR("No symmetry"), TR("Paint only where you point"));
    makeAction(&m_symmetries, "leftRightSymmetry", TR("Left and right"),
               TR("Mirror each stroke across the middle"));
    makeAction(&m_symmetries, "topBottomSymmetry", TR("Top and bottom"),
               TR("Mirror each stroke above and below the middle"));
    makeAction(&m_symmetries, "fourWaySymmetry", TR("Both mirrors"),
               TR("Mirror each stroke into all four quarters"));
    makeAction(&m_symmetries, "halfTurnSymmetry", TR("Half turn"), TR("Repeat each stroke upside down"));
    makeAction(&m_symmetries, "quarterTurnSymmetry", TR("Quarter turns"),
               TR("Repeat each stroke four times round. The board must be square."));

    for (const QActionGroup* group : {&m_drawShapes, &m_symmetries}) {
        for (QAction* action : group->actions())
            action->setCheckable(true);
        group->actions().constFirst()->setChecked(true);
    }
    connect(&m_drawShapes, &QActionGroup::triggered, this, &DrawOptions::drawShapeChanged);
    connect(&m_symmetries, &QActionGroup::triggered, this, &DrawOptions::symmetryChanged);
}

DrawShape DrawOptions::drawShape() const
{
    return static_cast<DrawShape>(checkedIndexOf(m_drawShapes));
}

void DrawOptions::setDrawShape(DrawShape drawShape)
{
    m_drawShapes.actions().at(static_cast<int>(drawShape))->trigger();
}

Symmetry DrawOptions::symmetry() const
{
    static const std::array<Symmetry, 6> all{{{},
                                              {leftToRight},
                                              {topToBottom},
                                              {leftToRight, topToBottom, halfTurn},
                                              {halfTurn},
                                              {clockwise, halfTurn, anticlockwise}}};
    return all[checkedIndexOf(m_symmetries)];
}

void DrawOptions::allowQuarterTurns(bool isAllowed)
{
    QAction* quarters = m_symmetries.actions().constLast();
    if (!isAllowed && quarters->isChecked())
        m_symmetries.actions().constFirst()->trigger();
    quarters->setEnabled(isAllowed);
}

QList<QAction*> DrawOptions::menus(QWidget* owner) const
{
    return {makeSubmenu(owner, TR("Pa&int As"), m_drawShapes.actions()),
            makeSubmenu(owner, TR("S&ymmetry"), m_symmetries.actions())};
}

void DrawOptions::addTo(QToolBar& bar)
{
    auto* choice = new QComboBox;
    choice->setObjectName("symmetry");
    setLiveName(choice, TR("Symmetry"));
    setLiveToolTip(choice, TR("Repeat each stroke by mirroring or turning it"));
    choice->setFocusPolicy(Qt::TabFocus);
    for (const QAction* action : m_symmetries.actions()) {
        choice->addItem(QString());
        const auto follow = [choice, action, index = choice->count() - 1] {
            qobject_cast<QStandardItemModel*>(choice->model())->item(index)->setEnabled(action->isEnabled());
            choice->setItemText(index, action->text());
            choice->setItemData(index, action->toolTip(), Qt::ToolTipRole);
            if (action->isChecked())
                choice->setCurrentIndex(index);
        };
        connect(action, &QAction::changed, choice, follow);
        follow();
    }
    connect(choice, &QComboBox::activated, this,
            [this](int index) { m_symmetries.actions().at(index)->trigger(); });

    bar.addActions(m_drawShapes.actions());
    bar.addSeparator();
    bar.addWidget(choice);
}

} // namespace gridwright
