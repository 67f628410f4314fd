#pragma once

#include "core/model/model_settings.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace gridwright {

class PathField;

// The user's settings for models. They are one set for the 3D view, the marble run and the export, so that
// each shows what the others do.
class ModelPreferences : public QObject {
    Q_OBJECT

public:
    static ModelPreferences& instance();

    static ModelSettings value();
    void set(const ModelSettings& value);

signals:
    void changed();
};

// Edits the ModelPreferences, in rows that it adds to a form.
class ModelForm : public QObject {
    Q_OBJECT

public:
    explicit ModelForm(QFormLayout* form);

    QList<QWidget*> fields() const;

private:
    void showPreferences();
    void store() const;

    QComboBox* m_style;
    QDoubleSpinBox* m_wallHeight;
    QDoubleSpinBox* m_wallThickness;
    PathField* m_tileFolder;
    bool m_isShowing = false;
};

} // namespace gridwright
