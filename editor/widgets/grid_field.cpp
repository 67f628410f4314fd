#include "editor/widgets/grid_field.h"

#include "core/i18n/translation.h"
#include "editor/widgets/live_text.h"

#include <QHBoxLayout>

namespace gridwright {

GridField::GridField(bool offersTiles)
{
    m_shape->setObjectName("shape");
    setLiveToolTip(m_shape, TR("The shape of the cells"));
    setLiveName(m_shape, TR("Shape"));
    for (const ShapeInfo& info : shapes())
        addLiveItem(m_shape, info.name);
    if (offersTiles)
        addLiveItem(m_shape, TR("Tiles"));
    m_floors->setObjectName("floors");
    setLiveToolTip(m_floors, TR("The number of floors"));
    setLiveName(m_floors, TR("Floors"));
    m_floors->setRange(1, maxMazeFloors);
    m_floors->setKeyboardTracking(false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* field : std::initializer_list<QWidget*>{m_shape, m_floors}) {
        field->setMinimumWidth(40);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(field, 1);
    }
    const auto showFloors = [this] {
        m_floors->setEnabled(shape() != Shape::Weave);
        m_floors->setSuffix(tr(" floor(s)", "after a number", m_floors->value()));
    };
    connect(m_shape, &QComboBox::currentIndexChanged, this, showFloors);
    connect(m_floors, &QSpinBox::valueChanged, this, showFloors);
    connect(m_shape, &QComboBox::currentIndexChanged, this, &GridField::edited);
    connect(m_floors, &QSpinBox::valueChanged, this, &GridField::edited);
    onLanguageChange(this, showFloors);
    showFloors();
}

Shape GridField::shape() const
{
    return wallStyle() == WallStyle::Tiles ? Shape::Square : static_cast<Shape>(m_shape->currentIndex());
}

WallStyle GridField::wallStyle() const
{
    return m_shape->currentIndex() == std::ssize(shapes()) ? WallStyle::Tiles : WallStyle::Thin;
}

void GridField::setValue(const GridSpec& spec, WallStyle style)
{
    const QSignalBlocker quiet(this);
    const bool isTiles =
        style == WallStyle::Tiles && spec.shape == Shape::Square && m_shape->count() > std::ssize(shapes());
    m_shape->setCurrentIndex(isTiles ? m_shape->count() - 1 : static_cast<int>(spec.shape));
    m_floors->setValue(spec.floors);
}

} // namespace gridwright
