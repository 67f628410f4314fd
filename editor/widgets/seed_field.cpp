#include "editor/widgets/seed_field.h"

#include "core/base/random.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QRandomGenerator>

namespace gridwright {

SeedField::SeedField()
{
    m_seed->setObjectName("seed");
    setLiveToolTip(m_seed, TR("The same seed always gives the same result"));
    setLiveName(m_seed, TR("Seed"));
    m_seed->setDecimals(0);
    m_seed->setRange(0, static_cast<double>(maxSeed));
    m_seed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    roll();

    QToolButton* dice = makeToolButton(makeCommand(
        this, "newSeed", TR("New Seed"), TR("Generate with a new random seed"),
        [this] {
            roll();
            emit rolled();
        },
        icon("dice")));
    dice->setFocusPolicy(Qt::TabFocus);
    dice->setProperty("compact", true);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_seed, 1);
    layout->addWidget(dice);
}

void SeedField::roll()
{
    setValue(QRandomGenerator::global()->bounded(1, 100'000)); // Short enough to read out to a class.
}

} // namespace gridwright
