#include "editor/draw/shape_tools.h"

#include <algorithm>
#include <utility>

namespace gridwright {

namespace {

enum class Figure : std::uint8_t { Line, Rectangle, Block };

class FigureTool : public Tool {
public:
    FigureTool(std::shared_ptr<PaintTool> paintTool, Figure figure)
        : m_paintTool(std::move(paintTool)), m_figure(figure)
    {
    }

    void begin(QPointF position, Gesture gesture) override
    {
        m_pressed = position;
        m_from = m_to = m_paintTool->snapped(position);
        m_gesture = gesture;
    }

    void extend(QPointF position) override { m_to = m_paintTool->snapped(position); }

    void end() override
    {
        if (m_figure == Figure::Block && m_from != m_to) {
            m_paintTool->fill({m_to, QRectF(m_from, m_to).normalized()}, m_gesture);
            return;
        }
        m_paintTool->begin(m_from == m_to ? m_pressed : m_from, m_gesture);
        for (const QPointF corner : corners())
            m_paintTool->extend(corner);
        m_paintTool->end();
    }

    std::optional<Ghost> ghostAt(QPointF position) const override { return m_paintTool->ghostAt(position); }

    std::vector<Ghost> preview() const override
    {
        std::vector<Ghost> ghosts;
        if (m_figure == Figure::Block)
            ghosts.push_back({QRectF(m_from, m_to).normalized()});
        if (const auto click = ghostAt(m_pressed); click && m_from == m_to)
            ghosts.push_back(*click);
        QPointF from = m_from;
        for (const QPointF corner : corners())
            std::ranges::copy(m_paintTool->ghostsAlong(std::exchange(from, corner), corner),
                              std::back_inserter(ghosts));
        return ghosts;
    }

private:
    // After the first.
    QList<QPointF> corners() const
    {
        if (m_from == m_to)
            return {};
        if (m_figure == Figure::Line)
            return {m_to};
        return {{m_to.x(), m_from.y()}, m_to, {m_from.x(), m_to.y()}, m_from};
    }

    std::shared_ptr<PaintTool> m_paintTool;
    Figure m_figure;
    Gesture m_gesture = Gesture::Draw;
    QPointF m_pressed;
    QPointF m_from;
    QPointF m_to;
};

class ClickTool : public Tool {
public:
    ClickTool(std::shared_ptr<PaintTool> paintTool, std::function<void(QPointF, Gesture)> use)
        : m_paintTool(std::move(paintTool)), m_use(std::move(use))
    {
    }

    void begin(QPointF position, Gesture gesture) override { m_use(position, gesture); }
    void extend(QPointF /*position*/) override {}
    std::optional<Ghost> ghostAt(QPointF position) const override
    {
        return m_paintTool ? m_paintTool->ghostAt(position) : std::nullopt;
    }

private:
    std::shared_ptr<PaintTool> m_paintTool;
    std::function<void(QPointF, Gesture)> m_use;
};

} // namespace

std::shared_ptr<Tool> lineTool(std::shared_ptr<PaintTool> paintTool)
{
    return std::make_shared<FigureTool>(std::move(paintTool), Figure::Line);
}

std::shared_ptr<Tool> rectangleTool(std::shared_ptr<PaintTool> paintTool)
{
    return std::make_shared<FigureTool>(std::move(paintTool), Figure::Rectangle);
}

std::shared_ptr<Tool> blockTool(std::shared_ptr<PaintTool> paintTool)
{
    return std::make_shared<FigureTool>(std::move(paintTool), Figure::Block);
}

std::shared_ptr<Tool> clickTool(std::shared_ptr<PaintTool> paintTool,
                                std::function<void(QPointF, Gesture)> use)
{
    return std::make_shared<ClickTool>(std::move(paintTool), std::move(use));
}

} // namespace gridwright
