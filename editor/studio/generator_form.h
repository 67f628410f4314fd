#pragma once

#include "editor/document/maze_document.h"
#include "editor/studio/acts.h"
#include "editor/studio/algorithm_form.h"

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

    void foldFinishingTouches() { m_unfold->setChecked(false); }

    // Throws if the settings do not suit.
    std::vector<Act> acts() const;

protected:
    void followChoice() override;

private:
    const Generator& generator() const { return static_cast<const Generator&>(chosen()); }
    bool keepsShape() const;
    Blueprint blueprint() const;

    void addFinishingTouches();
    void followDocument();

    const MazeDocument& m_document;
    SizeField* m_size;
    GridField* m_grid;
    SeedField* m_seed;
    QCheckBox* m_keepShape;
    QWidget* m_finishing;
    QAction* m_unfold = nullptr;
    ParameterRows m_parameters;
    ParameterRows m_touches{nullptr};
    std::optional<std::tuple<GridSpec, WallStyle, bool>> m_followed; // The last is whether it had a mask.
};

} // namespace gridwright
