#pragma once

#include "core/book/book.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace gridwright {

class SeedField;

class RecipeForm : public QWidget {
    Q_OBJECT

public:
    RecipeForm();

    BookRecipe value() const;
    void setValue(const BookRecipe& recipe);

signals:
    void edited();
    void seedRolled();

private:
    QSpinBox* m_count;
    QList<QCheckBox*> m_silhouettes; // In the order of silhouettes().
    QList<QCheckBox*> m_grids;       // In the order of Shape.
    QComboBox* m_generator;
    QSpinBox* m_easiest;
    QSpinBox* m_hardest;
    SeedField* m_seed;
};

} // namespace gridwright
