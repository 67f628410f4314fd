#pragma once

#include "editor/document/maze_document.h"
#include "editor/watch/maze/algorithm_form.h"
#include "editor/watch/maze/run_specs.h"

class QCheckBox;

namespace gridwright {

class GridField;
class SeedField;
class SizeField;

// Chooses a generator and what to give it. Its parameter rows come from the generator's descriptor.
class GeneratorForm : public AlgorithmForm {
    Q_OBJECT

public:
    explicit GeneratorForm(const MazeDocument& document);

    void setGenerator(const Generator& generator) { choose(generator); }

    void setSize(Size size);
    void fold() { m_unfold->setChecked(false); }

    // Throws if the settings do not suit.
    std::vector<RunSpec> specs() const;

protected:
    void followChoice() override;
    Settings currentSettings() const override;
    void applySettings(Settings settings) override;

private:
    const Generator& generator() const { return static_cast<const Generator&>(chosen()); }
    Recipe recipeFor(const Generator& compared) const;
    void showRecipe(const Recipe& recipe);
    bool keepsShape() const;
    MazeSpec mazeSpec() const;

    void addFold();
    void showFold();
    void followDocument();

    const MazeDocument& m_document;
    SizeField* m_size;
    GridField* m_grid;
    SeedField* m_seed;
    QCheckBox* m_keepShape;
    // It folds away the finishing touches of a maze, or the many parameters of a dungeon.
    QAction* m_unfold = nullptr;
    const Generator* m_unfoldedFor = nullptr;
    QWidget* m_touchRows = new QWidget;
    QWidget* m_dungeonRows = new QWidget;
    ParameterRows m_parameters;
    ParameterRows m_touches{nullptr};
    ParameterRows m_dungeon{nullptr};
    std::optional<std::tuple<GridSpec, WallStyle, bool>> m_followed; // The last is whether it had a mask.
};

} // namespace gridwright
