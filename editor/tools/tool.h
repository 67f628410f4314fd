#pragma once

#include "editor/canvas/canvas_scene.h"

#include <QIcon>
#include <QKeySequence>

#include <memory>

namespace gridwright {

// Turns a stroke into edits of its document. The draw mode makes the stroke one undo entry, and a tool
// need not check whether an edit changes anything.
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
};

// A tool as the palette offers it.
struct ToolEntry {
    const char* id;
    QString name;
    QString help;
    QIcon icon;
    QKeySequence key;
    std::shared_ptr<Tool> tool;
};

} // namespace gridwright
