#pragma once

#include "core/generators/generator.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;

namespace gridwright {

class SizeField;

// Chooses a generator and what to give it. Its parameter rows come from the generator's descriptor.
class GeneratorForm : public QWidget {
    Q_OBJECT

public:
    GeneratorForm();

    const Generator& generator() const;
    void setGenerator(const Generator& generator);

    Size mazeSize() const;
    Recipe recipe() const;
    void setRecipe(const Recipe& recipe, Size size);

signals:
    void runRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeSeedRow();
    void showGenerator();

    QComboBox* m_algorithm;
    QLabel* m_summary;
    SizeField* m_size;
    QDoubleSpinBox* m_seed;
    QFormLayout* m_form;
    std::map<std::string, QDoubleSpinBox*> m_parameters;
};

} // namespace gridwright
