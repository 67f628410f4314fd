#pragma once

#include "editor/canvas/mode.h"
#include "editor/tools/tool.h"

#include <QActionGroup>

class QLabel;
class QVBoxLayout;

namespace gridwright {

class Document;
class PropertiesForm;

// What drawing mazes and drawing Sokoban levels share: a tool in hand, and the properties panel.
class DrawMode : public Mode {
    Q_OBJECT

public:
    QList<QAction*> tools() const override { return m_actions.actions(); }

    // Below the properties.
    void addToPanel(QWidget* section);

    void pressed(QPointF position, Gesture gesture) override;
    void dragged(QPointF position) override;
    void released() override;
    void hovered(QPointF position) override;

protected:
    DrawMode(Document& document, CanvasScene& scene, int longestSide);

    // The first is put in hand.
    void setTools(const std::vector<ToolEntry>& entries);

    PropertiesForm& form() const { return *m_form; }

private:
    void choose(const ToolEntry& entry);

    template <typename Function>
    void stroke(Function step);

    Document& m_document;
    QActionGroup m_actions{this};
    std::shared_ptr<Tool> m_tool;
    std::shared_ptr<Tool> m_stroking; // A stroke ends with the tool that began it.
    bool m_isToolAtWork = false;
    QVBoxLayout* m_layout;
    PropertiesForm* m_form;
    QLabel* m_toolName;
    QLabel* m_toolHelp;
};

} // namespace gridwright
