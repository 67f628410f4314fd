#pragma once

#include <QDoubleSpinBox>

#include <cstdint>

namespace gridwright {

// A seed, and a button that rolls a new one.
class SeedField : public QWidget {
    Q_OBJECT

public:
    SeedField();

    std::uint64_t value() const { return static_cast<std::uint64_t>(m_seed->value()); }
    void setValue(std::uint64_t seed) { m_seed->setValue(static_cast<double>(seed)); }

signals:

    void rolled();

private:
    void roll();
    QDoubleSpinBox* m_seed = new QDoubleSpinBox; // A QSpinBox cannot hold every seed.
};

} // namespace gridwright
