#include "editor/model_view/model_form.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/path_field.h"
#include "editor/widgets/settings.h"

#include <QComboBox>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace gridwright {
namespace {

QDoubleSpinBox* makeLengthField(const char* name, double least, double most, double step)
{
    auto* field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setRange(least, most);
    field->setSingleStep(step);
    field->setKeyboardTracking(false);
    return field;
}

} // namespace

ModelPreferences& ModelPreferences::instance()
{
    static ModelPreferences preferences;
    return preferences;
}

ModelSettings ModelPreferences::value()
{
    const auto bounded = [](Setting<double> setting, double usual, double least, double most) {
        const double stored = setting.value(usual);
        return stored >= least && stored <= most ? stored : usual;
    };
    const ModelSettings usual;
    return {settings::modelStyle.value() == 1 ? ModelStyle::Paths : ModelStyle::Walls,
            bounded(settings::wallHeight, usual.wallHeight, ModelSettings::lowestWall,
                    ModelSettings::highestWall),
            bounded(settings::wallThickness, usual.wallThickness, ModelSettings::thinnestWall,
                    ModelSettings::thickestWall),
            settings::tileFolder.value()};
}

void ModelPreferences::set(const ModelSettings& value)
{
    if (value == ModelPreferences::value())
        return;
    settings::modelStyle.set(static_cast<int>(value.style));
    settings::wallHeight.set(value.wallHeight);
    settings::wallThickness.set(value.wallThickness);
    settings::tileFolder.set(value.tileFolder);
    emit changed();
}

ModelForm::ModelForm(QFormLayout* form)
    : QObject(form),
      m_style(new QComboBox),
      m_wallHeight(
          makeLengthField("wallHeight", ModelSettings::lowestWall, ModelSettings::highestWall, 0.05)),
      m_wallThickness(
          makeLengthField("wallThickness", ModelSettings::thinnestWall, ModelSettings::thickestWall, 0.02)),
      m_tileFolder(new PathField("tileFolder", TR("Your Own Tiles"), std::nullopt))
{
    m_style->setObjectName("modelStyle");
    addLiveItem(m_style, TR("Walls"));
    addLiveItem(m_style, TR("Raised paths"));
    setLiveToolTip(m_wallHeight, TR("In cells. Under another floor, walls reach up to it."));
    setLiveToolTip(m_wallThickness, TR("In cells"));
    setLiveToolTip(m_tileFolder, TR("A folder of your own pieces: end.glb, bend.glb and so on"));
    addLiveRow(form, TR("Style"), m_style);
    addLiveRow(form, TR("Wall height"), m_wallHeight);
    addLiveRow(form, TR("Wall thickness"), m_wallThickness);
    addLiveRow(form, TR("Tiles"), m_tileFolder);
    showPreferences();

    connect(&ModelPreferences::instance(), &ModelPreferences::changed, this, &ModelForm::showPreferences);
    connect(m_style, &QComboBox::currentIndexChanged, this, &ModelForm::store);
    connect(m_wallHeight, &QDoubleSpinBox::valueChanged, this, &ModelForm::store);
    connect(m_wallThickness, &QDoubleSpinBox::valueChanged, this, &ModelForm::store);
    connect(m_tileFolder, &PathField::changed, this, &ModelForm::store);
}

QList<QWidget*> ModelForm::fields() const
{
    return {m_style, m_wallHeight, m_wallThickness, m_tileFolder};
}

void ModelForm::showPreferences()
{
    const QScopedValueRollback showing(m_isShowing, true);
    const ModelSettings value = ModelPreferences::value();
    m_style->setCurrentIndex(static_cast<int>(value.style));
    m_wallHeight->setValue(value.wallHeight);
    m_wallThickness->setValue(value.wallThickness);
    m_tileFolder->setPath(value.tileFolder);
    for (QWidget* field : {m_wallHeight, m_wallThickness})
        field->setEnabled(value.style == ModelStyle::Walls);
}

void ModelForm::store() const
{
    if (!m_isShowing)
        ModelPreferences::instance().set({static_cast<ModelStyle>(m_style->currentIndex()),
                                          m_wallHeight->value(), m_wallThickness->value(),
                                          m_tileFolder->path()});
}

} // namespace gridwright
