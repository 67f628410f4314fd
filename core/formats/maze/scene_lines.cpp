#include "core/formats/maze/scene_lines.h"

#include "core/formats/maze/entry_values.h"

#include <cmath>

namespace gridwright {
namespace {

std::optional<std::array<double, 4>> sceneViewIn(std::string_view text)
{
    constexpr double furthest = 1e7;
    const auto parts = split(text, ',');
    std::array<double, 4> view{};
    for (std::size_t index = 0; index < view.size(); ++index) {
        const auto number = parts.size() == view.size() ? parseNumber<double>(parts[index]) : std::nullopt;
        if (!number || std::isnan(*number) || std::abs(*number) > furthest)
            return std::nullopt;
        view[index] = *number;
    }
    return view[2] > 0 && view[3] > 0 ? std::optional(view) : std::nullopt;
}

std::optional<std::int64_t> stepIn(std::string_view text)
{
    const auto step = parseNumber<std::int64_t>(text);
    return step >= 0 ? step : std::nullopt;
}

void addSceneAlgorithm(Scene& scene, const KeyValue& entry)
{
    const bool generates = entry.key == "generate";
    if (!scene.algorithms.empty() && scene.generates != generates)
        throw Error(phrase("Files", "A scene can solve or generate, but not both."));
    scene.generates = generates;
    scene.algorithms.emplace_back(entry.value);
}

bool readInto(Scene& scene, const KeyValue& entry)
{
    if (entry.key == "caption") {
        scene.caption = entry.value;
    } else if (entry.key == "solve" || entry.key == "generate") {
        addSceneAlgorithm(scene, entry);
    } else if (entry.key == "set") {
        const auto parts = split(entry.value, '=');
        scene.settings[std::string(trimmed(parts[0]))] =
            required(parts.size() == 2 ? std::optional(trimmed(parts[1])) : std::nullopt, entry, "weight=2");
    } else if (entry.key == "step") {
        scene.step = required(stepIn(entry.value), entry, "12");
    } else if (entry.key == "steps") {
        scene.stepsByExpansion = isSecondWord(entry, "lines", "expansions");
    } else if (entry.key == "ask") {
        scene.asksClass = isSecondWord(entry, "no", "yes");
    } else if (entry.key == "view") {
        scene.view = required(sceneViewIn(entry.value), entry, "0,0,8,6");
    } else {
        return false;
    }
    return true;
}

} // namespace

bool readSceneEntry(std::vector<Scene>& scenes, const KeyValue& entry)
{
    if (entry.key != "scene")
        return !scenes.empty() && readInto(scenes.back(), entry);
    if (scenes.size() == mostScenes)
        throw Error(phrase("Files", "A maze can have at most %1 scenes.").arg(mostScenes));
    scenes.push_back({.name = std::string(entry.value)});
    return true;
}

std::string linesOf(const Scene& scene)
{
    std::string text = keyValueLine("scene", scene.name);
    const auto add = [&](std::string_view key, std::string value) {
        text += "  " + keyValueLine(key, std::move(value));
    };
    if (!scene.caption.empty())
        add("caption", scene.caption);
    for (const std::string& algorithm : scene.algorithms)
        add(scene.generates ? "generate" : "solve", algorithm);
    for (const auto& [name, value] : scene.settings)
        add("set", std::string(name).append("=").append(value));
    if (scene.step != 0)
        add("step", std::to_string(scene.step));
    if (scene.stepsByExpansion)
        add("steps", "expansions");
    if (scene.asksClass)
        add("ask", "yes");
    if (const auto view = scene.view)
        add("view", numberText((*view)[0]) + ',' + numberText((*view)[1]) + ',' + numberText((*view)[2]) +
                        ',' + numberText((*view)[3]));
    return text;
}

} // namespace gridwright
