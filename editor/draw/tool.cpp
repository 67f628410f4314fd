#include "editor/draw/tool.h"

#include <QLineF>

#include <algorithm>

namespace gridwright {

std::vector<Ghost> PaintTool::ghostsAlong(QPointF from, QPointF to) const
{
    const QLineF line(from, to);
    const int samples = std::clamp(qCeil(3 * line.length()), 1, 3000);
    std::vector<Ghost> ghosts;
    for (int sample = 0; sample < samples; ++sample) {
        const auto ghost = ghostAt(line.pointAt((sample + 0.5) / samples));
        if (ghost && (ghosts.empty() || ghosts.back() != *ghost))
            ghosts.push_back(*ghost);
    }
    return ghosts;
}

void PaintTool::click(QPointF position, Gesture gesture)
{
    begin(position, gesture);
    end();
}

} // namespace gridwright
