#include "editor/watch/maze/pathfinder_form.h"

#include "core/base/descriptors.h"
#include "core/base/text.h"
#include "core/i18n/translation.h"
#include "editor/widgets/controls.h"

#include <QComboBox>

namespace gridwright {
namespace {

std::vector<const AlgorithmInfo*> pathfinderChoices()
{
    std::vector<const AlgorithmInfo*> all;
    for (const Pathfinder& pathfinder : pathfinders())
        all.push_back(&pathfinder);
    return all;
}

} // namespace

PathfinderForm::PathfinderForm(const MazeDocument& document)
    : AlgorithmForm(
          "pathfinder", pathfinderChoices(), false,
          makePrimaryButton("solve", {}, TR("Watch the search for a route from the start to the goal")),
          TR("Solve")),
      m_document(document),
      m_diagonals(new QComboBox),
      m_parameters(settings())
{
    m_diagonals->setObjectName("diagonals");
    setLiveToolTip(m_diagonals, TR("When a route may cross the corner between two cells"));
    for (const DiagonalRule& rule : diagonalRules())
        addLiveItem(m_diagonals, rule.name);
    addLiveRow(settings(), TR("Diagonals"), m_diagonals);
    connect(&document, &Document::boardChanged, this,
            [this, hadTerrain = document.maze().hasTerrain()](const QRect& units) mutable {
                if (const bool hasTerrain = m_document.maze().hasTerrain();
                    std::exchange(hadTerrain, hasTerrain) != hasTerrain || units.isNull() || chosen().isMouse)
                    followChoice();
            });
    PathfinderForm::followChoice();
}

RouteOptions PathfinderForm::options() const
{
    return {hasDiagonals() ? diagonalRules()[m_diagonals->currentIndex()].diagonals : Diagonals::Never,
            m_parameters.values()};
}

void PathfinderForm::setShortest()
{
    choose(shortestPathfinder(m_document.maze(), options().diagonals));
    m_parameters.setValues(completed({}, pathfinder().parameters));
}

std::vector<RunSpec> PathfinderForm::specs(const std::vector<StepCount>& resets) const
{
    std::vector<RunSpec> all;
    for (const AlgorithmInfo* compared : comparedAlgorithms())
        all.push_back(solving(static_cast<const Pathfinder&>(*compared), m_document.snapshot(), options()));
    if (chosen().isMouse && !resets.empty())
        all.front() = solving(pathfinderFor(chosenOwn()->program, {.resets = resets}), m_document.snapshot(),
                              options());

    std::set<std::string> varied;
    std::vector<RouteOptions> variants;
    for (const std::string& setting : comparedVariants()) {
        Settings changed = currentSettings();
        const auto parts = split(setting, '=');
        changed[*varied.emplace(parts[0]).first] = parts[1];
        variants.push_back(optionsIn(changed));
    }
    all.front().info.name = titleWith(options(), varied);
    for (const RouteOptions& variant : variants) {
        all.push_back(solving(pathfinder(), m_document.snapshot(), variant));
        all.back().info.name = titleWith(variant, varied);
    }
    return all;
}

PathfinderForm::Settings PathfinderForm::currentSettings() const
{
    Settings settings = textsOf(m_parameters.values(), pathfinder().parameters);
    if (options().diagonals != Diagonals::Never)
        settings["diagonals"] = diagonalRules()[m_diagonals->currentIndex()].id;
    return settings;
}

void PathfinderForm::applySettings(Settings settings)
{
    const auto [diagonals, parameters] = optionsIn(std::move(settings));
    m_diagonals->setCurrentIndex(static_cast<int>(diagonals));
    m_parameters.setValues(parameters);
}

RouteOptions PathfinderForm::optionsIn(Settings settings) const
{
    const auto rule = settings.extract("diagonals");
    return {rule ? withId(diagonalRules(), rule.mapped()).diagonals : Diagonals::Never,
            valuesOf(settings, pathfinder().parameters)};
}

std::vector<PathfinderForm::VariantMenu> PathfinderForm::variantMenus() const
{
    std::vector<VariantMenu> menus;
    for (const Parameter& parameter : pathfinder().parameters) {
        const bool isWeight = parameter.choices.empty();
        if (parameter.id != (isWeight ? "weight" : "heuristic"))
            continue;
        auto& variants =
            menus
                .emplace_back(VariantMenu{
                    isWeight ? TR("Itself, with the weight") : TR("Itself, with the heuristic"), {}})
                .variants;
        for (const Parameter::Choice& choice : parameter.choices)
            variants.push_back({"heuristic=" + std::string(choice.id), choice.name});
        for (const double weight : isWeight ? std::vector{0.5, 1.0, 1.5, 2.0, 5.0} : std::vector<double>())
            variants.push_back({"weight=" + numberText(weight), [weight] { return roundedText(weight, 1); }});
    }
    if (hasDiagonals()) {
        menus.push_back({TR("Itself, with the diagonals"), {}});
        for (const DiagonalRule& rule : diagonalRules())
            menus.back().variants.push_back({"diagonals=" + std::string(rule.id), rule.name});
    }
    return menus;
}

// The algorithm's name, with the values of these settings.
Message PathfinderForm::titleWith(const RouteOptions& options, const std::set<std::string>& names) const
{
    Message title = pathfinder().name;
    for (const std::string& name : names) {
        if (name == "diagonals") {
            title = TR("%1, diagonals: %2")
                        .arg(title)
                        .arg(diagonalRules()[static_cast<std::size_t>(options.diagonals)].name);
        } else if (const double value = options.parameters.at(name); name == "weight") {
            title = TR("%1, weight %2").arg(title).arg(verbatim(roundedText(value, 3)));
        } else {
            title = TR("%1, %2").arg(title).arg(withId(std::span(pathfinder().parameters), name)
                                                    .choices[static_cast<std::size_t>(value)]
                                                    .name);
        }
    }
    return title;
}

bool PathfinderForm::hasDiagonals() const
{
    return m_document.maze().topology().spec().shape == Shape::Square && !chosen().isMouse;
}

void PathfinderForm::followChoice()
{
    settings()->setRowVisible(m_diagonals, hasDiagonals());
    m_parameters.show(pathfinder().parameters);
    offerVariants(variantMenus());
    for (const AlgorithmInfo* each : algorithms()) {
        if (each)
            setComparable(*each,
                          static_cast<const Pathfinder*>(each)->objectionTo(m_document.maze()).isEmpty());
    }
    showObjection(pathfinder().objectionTo(m_document.maze()));
}

} // namespace gridwright
