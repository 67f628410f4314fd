#pragma once

#include "core/base/point.h"

#include <QSpinBox>

namespace gridwright {

// A width and a height, side by side.
class SizeField : public QWidget {
    Q_OBJECT

public:
    explicit SizeField(int longestSide);

    Size value() const { return {m_width->value(), m_height->value()}; }
    void setValue(Size size);

signals:
    void edited();
    void entered();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QSpinBox* m_width = new QSpinBox;
    QSpinBox* m_height = new QSpinBox;
};

} // namespace gridwright
