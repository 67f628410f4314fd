#pragma once

#include "editor/canvas/mode.h"
#include "editor/document/document.h"
#include "editor/draw/draw_options.h"
#include "editor/draw/select_tool.h"

#include <QBoxLayout>
#include <QLabel>

namespace gridwright {

class EditCommands;
class PropertiesForm;

// What drawing mazes and drawing Sokoban levels share: a tool in hand, the selection, the cursor that the
// keyboard paints with, and the properties panel.
class DrawMode : public Mode {
    Q_OBJECT

public:
    QList<QAction*> tools() const override { return m_actions.actions(); }
    QList<QAction*> edits() const override { return m_edits; }
    QWidget* makeHeader() override;
    void leave() override;
    bool cancel() override;

    // Below the properties.
    void addToPanel(QWidget* section, int stretch = 0);

    void pressed(QPointF position, Gesture gesture) override;
    void dragged(QPointF position) override;
    void released() override;
    void hovered(QPointF position) override;
    bool keyPressed(const QKeyEvent& event) override;

protected:
    DrawMode(Document& document, CanvasScene& scene, int longestSide);

    // The first is put in hand.
    void setTools(const std::vector<ToolEntry>& entries);
    PropertiesForm& form() const { return *m_form; }
    DrawOptions& options() { return m_options; }
    // For present().
    void showGuides();

    // What a freehand stroke uses in the place of the tool in hand.
    virtual std::shared_ptr<Tool> freehandTool(const ToolEntry& entry) { return entry.tool; }

    // The id of the tool that paints what is here.
    virtual QString pick(QPointF position) = 0;
    virtual std::unique_ptr<Selection> select(QPointF from, QPointF to) = 0;
    virtual std::unique_ptr<QMimeData> copyAll() = 0;
    // Null if it leaves nothing selected. Throws if the data is of no use.
    virtual std::unique_ptr<Selection> paste(const QMimeData& data, std::optional<QPointF> place) = 0;
    // False if only a selection can be turned on this grid.
    virtual bool turnBoard(Turn turn, const QString& undoName) = 0;
    // Each area that is mirrored in itself, such as a floor.
    virtual QList<QRectF> symmetricAreas() const = 0;

private:
    friend class EditCommands;

    Selection* selection() const { return m_selectTool->selection(); }
    void setSelection(std::unique_ptr<Selection> selection);
    void selectAll();
    void erase();
    std::optional<QPointF> pointerOnBoard() const;
    // Makes what `change` does one undo entry.
    void edit(const QString& undoName, const std::function<void()>& change);

    void choose(const ToolEntry& entry);
    void followDrawShape();
    std::shared_ptr<Tool> toolInHand();
    void setHeld(bool isHeld);
    void dropStroke();
    void moveCursor(Direction direction);
    void pressAtCursor(Gesture gesture, bool keepsDown);
    void showPointer();

    Document& m_document;
    QActionGroup m_actions{this};
    DrawOptions m_options;
    ToolEntry m_entry{};
    DrawShape m_paintingShape = DrawShape::Freehand; // The last that paints, to go back to.
    std::shared_ptr<SelectTool> m_selectTool;
    std::shared_ptr<Tool> m_stroking; // A stroke ends with the tool that began it.
    StrokeId m_stroke{};
    QPointF m_growth;                 // At the left and the top, during this stroke.
    std::optional<QPointF> m_pointer; // Where the mouse or the keys last took it.
    bool m_isKeyDriven = false;
    EditCommands* m_commands;
    QList<QAction*> m_edits;
    QVBoxLayout* m_layout;
    PropertiesForm* m_form;
    QLabel* m_toolHelp;
};

} // namespace gridwright
