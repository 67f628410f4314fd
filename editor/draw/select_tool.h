#pragma once

#include "editor/draw/selection.h"
#include "editor/draw/tool.h"

#include <functional>

namespace gridwright {

// Drags out a selection, or drags the one that there is.
class SelectTool : public Tool {
public:
    // Selects the cells between two places, in the order in which they were touched. Null if there are none.
    using Chooser = std::function<std::unique_ptr<Selection>(QPointF from, QPointF to)>;

    explicit SelectTool(Chooser choose) : m_choose(std::move(choose)) {}

    Selection* selection() const { return m_selection.get(); }
    void setSelection(std::unique_ptr<Selection> selection) { m_selection = std::move(selection); }

    void begin(QPointF position, Gesture gesture) override;
    void extend(QPointF position) override;
    void end() override;
    std::optional<Ghost> ghostAt(QPointF /*position*/) const override { return std::nullopt; }
    std::vector<Ghost> preview() const override;

private:
    Chooser m_choose;
    std::unique_ptr<Selection> m_selection;
    QPointF m_pressed;
    QPointF m_pointer;
    QPointF m_offsetWhenPressed;
    bool m_isChoosing = false;
};

} // namespace gridwright
