#pragma once

#include "core/trace/algorithm_info.h"

#include <QFrame>
#include <QTextLayout>

#include <deque>
#include <set>

namespace gridwright {

// An algorithm's pseudocode, with the line of the latest step lit.
class PseudocodeView : public QFrame {
    Q_OBJECT

public:
    PseudocodeView();

    void setLines(const std::vector<PseudocodeLine>& lines);
    std::optional<int> currentLine() const { return m_current; }
    // `earlier` are other lines that the same step has run.
    void setCurrentLine(std::optional<int> line, const std::set<int>& earlier = {});

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void translateLines();
    // Each line wrapped to this width, and in its place.
    std::deque<QTextLayout> arrange(int width) const;

    std::vector<PseudocodeLine> m_source;
    std::vector<std::pair<int, QString>> m_lines;
    std::optional<int> m_current;
    std::set<int> m_earlier;
};

} // namespace gridwright
