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
    makeAction(&m_drawShapes, "freehand", tr("Freehand"), tr("Paint wherever you drag"), icon("freehand"),
               {Qt::Key_D});
    makeAction(&m_drawShapes, "line", tr("Line"), tr("Drag out a straight line"), icon("line"), {Qt::Key_L});
    makeAction(&m_drawShapes, "rectangle", tr("Rectangle"), tr("Drag out the outline of a rectangle"),
               icon("rectangle"), {Qt::Key_R});
    makeAction(&m_drawShapes, "block", tr("Block"), tr("Drag out a filled rectangle"), icon("block"),
               {Qt::Key_O});
    makeAction(&m_drawShapes, "fill", tr("Fill"), tr("Click to paint a whole region"), icon("fill"),
               {Qt::Key_K});
    makeAction(&m_drawShapes, "pick", tr("Pick"), tr("Click something to take up the tool that paints it"),
               icon("pick"), {Qt::Key_I});
    makeAction(&m_drawShapes, "select", tr("Select"),
               tr("Drag out a selection, then drag it or move it with the arrow keys"), icon("select"),
               {Qt::Key_E});

    // In the order of the list in symmetry().
    makeAction(&m_symmetries, "noSymmetry", tr("No symmetry"), tr("Paint only where you point"));
    makeAction(&m_symmetries, "leftRightSymmetry", tr("Left and right"),
               tr("Mirror each stroke across the middle"));
    makeAction(&m_symmetries, "topBottomSymmetry", tr("Top and bottom"),
               tr("Mirror each stroke above and below the middle"));
    makeAction(&m_symmetries, "fourWaySymmetry", tr("Both mirrors"),
               tr("Mirror each stroke into all four quarters"));
    makeAction(&m_symmetries, "halfTurnSymmetry", tr("Half turn"), tr("Repeat each stroke upside down"));
    makeAction(&m_symmetries, "quarterTurnSymmetry", tr("Quarter turns"),
               tr("Repeat each stroke four times round. The board must be square."));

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
    return {makeSubmenu(owner, tr("Pa&int As"), m_drawShapes.actions()),
            makeSubmenu(owner, tr("S&ymmetry"), m_symmetries.actions())};
}

void DrawOptions::addTo(QToolBar& bar)
{
    auto* choice = new QComboBox;
    choice->setObjectName("symmetry");
    choice->setAccessibleName(tr("Symmetry"));
    choice->setToolTip(tr("Repeat each stroke by mirroring or turning it"));
    choice->setFocusPolicy(Qt::TabFocus);
    for (const QAction* action : m_symmetries.actions()) {
        choice->addItem(action->text());
        const auto follow = [choice, action, index = choice->count() - 1] {
            qobject_cast<QStandardItemModel*>(choice->model())->item(index)->setEnabled(action->isEnabled());
            if (action->isChecked())
                choice->setCurrentIndex(index);
        };
        connect(action, &QAction::changed, choice, follow);
        choice->setItemData(choice->count() - 1, action->toolTip(), Qt::ToolTipRole);
        follow();
    }
    connect(choice, &QComboBox::activated, this,
            [this](int index) { m_symmetries.actions().at(index)->trigger(); });

    bar.addActions(m_drawShapes.actions());
    bar.addSeparator();
    bar.addWidget(choice);
}

} // namespace gridwright
