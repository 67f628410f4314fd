#pragma once

#include "editor/document/maze_document.h"
#include "editor/watch/maze/algorithm_form.h"
#include "editor/watch/maze/run_specs.h"

namespace gridwright {

class PathfinderForm : public AlgorithmForm {
    Q_OBJECT

public:
    explicit PathfinderForm(const MazeDocument& document);

    const Pathfinder& pathfinder() const { return static_cast<const Pathfinder&>(chosen()); }
    using AlgorithmForm::choose;
    RouteOptions options() const;

    // Chooses one whose route is always a cheapest, with its usual parameters.
    void setShortest();

    // Throws if the settings do not suit. `resets` are the steps at which a mouse's Reset is pressed.
    std::vector<RunSpec> specs(const std::vector<StepCount>& resets) const;

protected:
    void followChoice() override;

private:
    bool hasDiagonals() const;

    const MazeDocument& m_document;
    QComboBox* m_diagonals;
    ParameterRows m_parameters;
};

} // namespace gridwright
