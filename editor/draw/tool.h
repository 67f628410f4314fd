#pragma once

#include "core/base/message.h"
#include "editor/canvas/canvas_scene.h"

#include <QIcon>
#include <QKeySequence>

#include <memory>

namespace gridwright {

// Many cells: those in a block, or else the region that a fill at the seed would cover.
struct Area {
    QPointF seed;
    std::optional<QRectF> block = {};
};

// Turns a stroke into edits of its document. The draw mode makes the stroke one undo entry, and a tool
// need not check whether an edit changes anything. Positions stay those of the board as the stroke found it,
// even if it grows.
class Tool {
public:
    virtual ~Tool() = default;

    // A button went down.
    virtual void begin(QPointF position, Gesture gesture) = 0;
    // The pointer is now here. It may have jumped far, and may be off the board.
    virtual void extend(QPointF position) = 0;
    // The button came up. This is not called if something else changed the board meanwhile.
    virtual void end() {}

    // What a click here would touch, if anything.
    virtual std::optional<Ghost> ghostAt(QPointF position) const = 0;
    // What the stroke under way is going to do when it ends.
    virtual std::vector<Ghost> preview() const { return {}; }
};

// A tool that lays something down. It draws freehand, and the shapes draw with it.
class PaintTool : public Tool {
public:
    // Where a line or a rectangle starts or ends.
    virtual QPointF snapped(QPointF position) const { return sceneRectOf(cellUnder(position)).center(); }
    virtual std::vector<Ghost> ghostsAlong(QPointF from, QPointF to) const;
    // How far an arrow key moves the cursor, in cells. Walls between cells need halves.
    virtual double keyStep() const { return 1; }

    // Each is a whole stroke. What cannot cover an area takes it for a click.
    void click(QPointF position, Gesture gesture);
    virtual void fill(const Area& area, Gesture gesture) { click(area.seed, gesture); }
};

// A tool as the palette offers it.
struct ToolEntry {
    const char* id;
    Message name;
    Message help;
    QIcon icon;
    QKeySequence key;
    std::shared_ptr<PaintTool> tool;
};

} // namespace gridwright
