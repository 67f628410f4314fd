#include "editor/widgets/size_field.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/live_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace gridwright {

SizeField::SizeField(int longestSide)
{
    const auto prepare = [&](QSpinBox* side, const char* name, const Message& label) {
        side->setObjectName(name);
        setLiveName(side, label);
        setLiveToolTip(side, label);
        side->setRange(1, longestSide);
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(side, &QSpinBox::valueChanged, this, &SizeField::edited);
    };
    prepare(m_width, "width", TR("Width in cells"));
    prepare(m_height, "height", TR("Height in cells"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_width, 1);
    row->addWidget(new QLabel(QString(u'×')));
    row->addWidget(m_height, 1);
}

void SizeField::setValue(Size size)
{
    const QSignalBlocker quiet(this);
    m_width->setValue(size.width);
    m_height->setValue(size.height);
}

void SizeField::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        emit entered();
    QWidget::keyPressEvent(event);
}

} // namespace gridwright
