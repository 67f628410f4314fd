#include "editor/tools/draw_mode.h"

#include "editor/tools/properties_form.h"
#include "editor/widgets/controls.h"

#include <QScopedValueRollback>

namespace gridwright {

DrawMode::DrawMode(Document& document, CanvasScene& scene, int longestSide)
    : Mode(scene),
      m_document(document),
      m_layout(makePanelLayout(panel())),
      m_form(new PropertiesForm(document, longestSide)),
      m_toolName(makeHeading({})),
      m_toolHelp(makeHint())
{
    auto* help = new QWidget;
    QVBoxLayout* lines = makeSectionLayout(help);
    lines->setSpacing(4);
    lines->addWidget(m_toolName);
    lines->addWidget(m_toolHelp);
    lines->addWidget(makeHint(tr("The wheel zooms. The middle button or Shift and the arrow keys pan.")));

    m_layout->addWidget(m_form);
    m_layout->addStretch();
    m_layout->addWidget(help);

    connect(m_form, &PropertiesForm::sizeConfirmed, this, &DrawMode::takeKeyboard);
    // An undo or another level mid-stroke leaves the tool with a board that it does not know.
    connect(&document, &Document::boardChanged, this, [this] {
        if (!m_isToolAtWork)
            m_stroking.reset();
    });
}

template <typename Function>
void DrawMode::stroke(Function step)
{
    const QScopedValueRollback atWork(m_isToolAtWork, true);
    if (m_stroking)
        step(*m_stroking);
}

void DrawMode::addToPanel(QWidget* section)
{
    m_layout->insertWidget(m_layout->count() - 2, section);
}

void DrawMode::pressed(QPointF position, Gesture gesture)
{
    m_document.beginStroke(gesture == Gesture::Draw ? m_toolName->text() : tr("Erase"));
    m_stroking = m_tool;
    scene().setGhost(std::nullopt);
    stroke([&](Tool& tool) { tool.begin(position, gesture); });
}

void DrawMode::dragged(QPointF position)
{
    stroke([&](Tool& tool) { tool.extend(position); });
}

void DrawMode::released()
{
    stroke([](Tool& tool) { tool.end(); });
    m_stroking.reset();
}

void DrawMode::hovered(QPointF position)
{
    scene().setGhost(m_stroking ? std::nullopt : m_tool->ghostAt(position));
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

void DrawMode::choose(const ToolEntry& entry)
{
    m_tool = entry.tool;
    m_toolName->setText(entry.name);
    m_toolHelp->setText(entry.help);
    scene().setGhost(std::nullopt);
}

} // namespace gridwright
