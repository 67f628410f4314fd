#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace gridwright {

inline constexpr std::size_t mostScenes = 1000;

// A moment of a lecture, kept with its maze. The names in it are looked up only when the scene is shown.
struct Scene {
    std::string name = {};
    std::string caption = {};
    bool generates = false; // Its algorithms are generators, and else solvers.
    // None for the bare maze. Each is an id, or NAME=VALUE for the first one again with another setting.
    std::vector<std::string> algorithms = {};
    std::map<std::string, std::string, std::less<>> settings = {};
    std::int64_t step = 0;
    bool stepsByExpansion = false;
    bool asksClass = false;
    std::optional<std::array<double, 4>> view = {}; // Left, top, width and height, in cells. Empty for all.

    friend bool operator==(const Scene&, const Scene&) = default;
};

} // namespace gridwright
