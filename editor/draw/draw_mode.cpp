#include "editor/draw/draw_mode.h"

#include "core/i18n/translation.h"
#include "editor/draw/edit_commands.h"
#include "editor/draw/properties_form.h"
#include "editor/draw/shape_tools.h"
#include "editor/widgets/controls.h"

#include <QScopeGuard>

#include <algorithm>
#include <utility>

namespace gridwright {

DrawMode::DrawMode(Document& document, CanvasScene& scene, int longestSide)
    : Mode(scene),
      m_document(document),
      m_selectTool(
          std::make_shared<SelectTool>([this](QPointF from, QPointF to) { return select(from, to); })),
      m_commands(new EditCommands(*this)),
      m_edits(m_commands->clipboardActions()),
      m_layout(makePanelLayout(panel())),
      m_form(new PropertiesForm(document, longestSide)),
      m_toolHelp(makeHint())
{
    m_edits << makeSubmenu(panel(), TR("Tur&n"), m_commands->turnActions()) << makeSeparator(this)
            << m_options.menus(panel());
    m_toolHelp->setObjectName("toolHelp");
    m_layout->addWidget(m_form);
    m_layout->addStretch();
    m_layout->addWidget(m_toolHelp);

    connect(m_form, &PropertiesForm::sizeConfirmed, this, &DrawMode::takeKeyboard);
    connect(&m_options, &DrawOptions::drawShapeChanged, this, &DrawMode::followDrawShape);
    connect(&m_options, &DrawOptions::symmetryChanged, this, &DrawMode::showGuides);
    connect(m_commands, &EditCommands::refused, this, &Mode::refused);
    connect(&document, &Document::boardShifted, this, [this](Point by) {
        m_growth += QPointF(by.x, by.y);
        if (m_pointer)
            *m_pointer += QPointF(by.x, by.y);
        this->scene().shiftBoard(by);
    });
    // An undo or another level leaves the tool and the selection with a board that they do not know.
    connect(&document, &Document::boardChanged, this, [this] {
        if (!m_document.isEditing(m_stroke)) {
            m_selectTool->setSelection(nullptr);
            dropStroke();
        }
    });
}

QWidget* DrawMode::makeHeader()
{
    QToolBar* bar = makeHeaderBar();
    m_options.addTo(*bar);
    bar->addSeparator();
    bar->addActions(m_commands->turnActions());
    return bar;
}

void DrawMode::leave()
{
    m_selectTool->setSelection(nullptr);
    dropStroke();
    Mode::leave();
}

bool DrawMode::cancel()
{
    const bool wasBusy = m_stroking || selection();
    m_selectTool->setSelection(nullptr);
    dropStroke();
    return wasBusy;
}

void DrawMode::addToPanel(QWidget* section, int stretch)
{
    m_layout->insertWidget(m_layout->count() - 2, section, stretch);
}

void DrawMode::pressed(QPointF position, Gesture gesture)
{
    const QString name =
        m_options.drawShape() == DrawShape::Select ? tr("Move Selection") : translated(m_entry.name);
    m_stroke = m_document.beginStroke(gesture == Gesture::Draw ? name : tr("Erase"));
    const std::shared_ptr tool = m_stroking = toolInHand();
    setHeld(true);
    tool->begin(position, gesture);
    showPointer();
}

void DrawMode::dragged(QPointF position)
{
    if (const std::shared_ptr tool = m_stroking)
        tool->extend(position - m_growth);
}

void DrawMode::released()
{
    if (const std::shared_ptr tool = m_stroking)
        tool->end();
    dropStroke();
}

void DrawMode::hovered(QPointF position)
{
    if (m_isKeyDriven && m_stroking) // A nudge of the mouse must not spoil a stroke that the keys are making.
        return;
    m_isKeyDriven = false;
    m_pointer = position;
    showPointer();
}

bool DrawMode::keyPressed(const QKeyEvent& event)
{
    if (const auto direction = directionOfKey(event); direction && selection() && !m_stroking) {
        edit(tr("Move Selection"), [&] { selection()->nudge(*direction); });
    } else if (direction) {
        moveCursor(*direction);
    } else if (!isEnter(event) && event.key() != Qt::Key_Space) {
        return false;
    } else if (m_stroking) {
        released();
    } else if (selection()) {
        cancel();
    } else {
        const DrawShape drawShape = m_options.drawShape();
        const bool isClick = drawShape == DrawShape::Fill || drawShape == DrawShape::Pick ||
                             (drawShape == DrawShape::Freehand && !isEnter(event));
        pressAtCursor(event.modifiers().testFlag(Qt::ShiftModifier) ? Gesture::Erase : Gesture::Draw,
                      !isClick);
    }
    return true;
}

void DrawMode::setTools(const std::vector<ToolEntry>& entries)
{
    qDeleteAll(m_actions.actions());
    for (const ToolEntry& entry : entries) {
        QAction* action = makeAction(&m_actions, entry.id, entry.name, entry.help, entry.icon, {entry.key});
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, entry] { choose(entry); });
    }
    m_actions.actions().constFirst()->trigger();
    emit toolsChanged();
}

void DrawMode::showGuides()
{
    if (!isActive())
        return;
    const Symmetry symmetry = m_options.symmetry();
    const auto has = [&](Turn turn) { return std::ranges::find(symmetry, turn) != symmetry.end(); };
    QList<QLineF>& axes = scene().editOverlay().axes;
    axes.clear();
    for (const QRectF& area : symmetry.empty() ? QList<QRectF>() : symmetricAreas()) {
        // A centre of rotation shows as a small cross.
        const QPointF across(has(topToBottom) ? area.width() / 2 : 0.4, 0);
        const QPointF down(0, has(leftToRight) ? area.height() / 2 : 0.4);
        if (has(topToBottom) || has(halfTurn))
            axes += QLineF(area.center() - across, area.center() + across);
        if (has(leftToRight) || has(halfTurn))
            axes += QLineF(area.center() - down, area.center() + down);
    }
    scene().editOverlay().selection = selection() ? selection()->outline() : QPolygonF();
}

void DrawMode::setSelection(std::unique_ptr<Selection> selection)
{
    if (selection)
        m_options.setDrawShape(DrawShape::Select);
    m_selectTool->setSelection(std::move(selection));
    showPointer();
}

void DrawMode::selectAll()
{
    const Size size = scene().boardSize();
    setSelection(select({0.5, 0.5}, {size.width - 0.5, size.height - 0.5}));
}

void DrawMode::erase()
{
    if (selection()) {
        edit(tr("Erase"), [this] { selection()->erase(); });
        setSelection(nullptr);
    } else if (m_pointer && !m_stroking) {
        edit(tr("Erase"), [this] { m_entry.tool->click(*m_pointer, Gesture::Erase); });
    }
}

std::optional<QPointF> DrawMode::pointerOnBoard() const
{
    return m_pointer && scene().boardSize().contains(cellUnder(*m_pointer)) ? m_pointer : std::nullopt;
}

void DrawMode::edit(const QString& undoName, const std::function<void()>& change)
{
    m_stroking.reset();
    m_stroke = m_document.beginStroke(undoName);
    setHeld(true);
    const auto end = qScopeGuard([this] { dropStroke(); });
    change();
}

void DrawMode::choose(const ToolEntry& entry)
{
    m_entry = entry;
    m_options.setDrawShape(m_paintingShape);
}

void DrawMode::followDrawShape()
{
    const DrawShape drawShape = m_options.drawShape();
    if (drawShape != DrawShape::Pick && drawShape != DrawShape::Select)
        m_paintingShape = drawShape;
    if (drawShape != DrawShape::Select)
        m_selectTool->setSelection(nullptr);
    setLiveText(m_toolHelp, [drawShape, entry = m_entry.name, help = m_entry.help,
                             action = m_options.drawShapeAction()] {
        return tr("%1\nWithout a mouse: the arrow keys move, Space paints, Enter starts and ends a stroke.")
            .arg(drawShape == DrawShape::Freehand ? translated(help)
                                                  : tr("%1: %2.").arg(translated(entry), action->toolTip()));
    });
    showPointer();
}

std::shared_ptr<Tool> DrawMode::toolInHand()
{
    const std::shared_ptr paintTool = m_entry.tool;
    switch (m_options.drawShape()) {
    case DrawShape::Freehand:
        break;
    case DrawShape::Line:
        return lineTool(paintTool);
    case DrawShape::Rectangle:
        return rectangleTool(paintTool);
    case DrawShape::Block:
        return blockTool(paintTool);
    case DrawShape::Fill:
        return clickTool(paintTool, [paintTool](QPointF position, Gesture gesture) {
            paintTool->fill({position}, gesture);
        });
    case DrawShape::Pick:
        return clickTool(nullptr, [this](QPointF position, Gesture) {
            if (auto* action = m_actions.findChild<QAction*>(pick(position)))
                action->trigger();
        });
    case DrawShape::Select:
        return m_selectTool;
    }
    return freehandTool(m_entry);
}

void DrawMode::setHeld(bool isHeld)
{
    m_growth = {};
    if (isHeld == m_document.isMidStroke())
        return;
    scene().setHeld(isHeld);
    m_document.setMidStroke(isHeld);
}

void DrawMode::dropStroke()
{
    m_stroking.reset();
    setHeld(false);
    showPointer();
}

void DrawMode::moveCursor(Direction direction)
{
    const Size size = scene().boardSize();
    const double step = m_options.drawShape() == DrawShape::Select ? 1 : m_entry.tool->keyStep();
    QPointF place = m_pointer.value_or(QPointF(0.5, 0.5));
    if (!std::exchange(m_isKeyDriven, true) || (step == 1 && !m_stroking))
        place = sceneRectOf(cellUnder(place)).center();
    place += QPointF(offset(direction).x, offset(direction).y) * step;
    // One cell past the edge, where a Sokoban board grows.
    m_pointer = QPointF(std::clamp(place.x(), -0.5, size.width + 0.5),
                        std::clamp(place.y(), -0.5, size.height + 0.5));
    dragged(*m_pointer);
    scene().drawAttentionTo(*m_pointer);
    showPointer();
}

void DrawMode::pressAtCursor(Gesture gesture, bool keepsDown)
{
    m_isKeyDriven = true;
    m_pointer = m_pointer.value_or(QPointF(0.5, 0.5));
    pressed(*m_pointer, gesture);
    if (!keepsDown)
        released();
}

void DrawMode::showPointer()
{
    m_commands->followSelection();
    if (!isActive())
        return;
    if (m_stroking)
        scene().editOverlay().ghosts = m_stroking->preview();
    else
        scene().setGhost(m_pointer && (m_isKeyDriven || scene().hasPointer())
                             ? toolInHand()->ghostAt(*m_pointer)
                             : std::nullopt);
    scene().editOverlay().cursor = m_isKeyDriven && !selection() ? m_pointer : std::nullopt;
    showGuides();
}

} // namespace gridwright
