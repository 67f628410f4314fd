#pragma once

#include <QLabel>

namespace gridwright {

// A label whose text changes every frame, and must not move the canvas when it does. One line is cut short,
// and several are set smaller. What still does not fit is in its tooltip.
class SteadyLabel : public QLabel {
public:
    SteadyLabel(const char* name, int lines);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    bool hasHeightForWidth() const override { return false; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool fits(const QFont& font) const;
    int flags() const;
    QFont fittedFont() const;

    int m_lines;
};

} // namespace gridwright
