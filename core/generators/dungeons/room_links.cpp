#include "core/generators/dungeons/room_links.h"

#include <algorithm>
#include <numeric>

namespace gridwright {
namespace {

// In whole thousandths, so that no platform's rounding can break a tie differently.
std::int64_t distanceBetween(Vector2 a, Vector2 b)
{
    return std::llround((a - b).length() * 1000);
}

} // namespace

RoomLinks linksInOrder(std::size_t count)
{
    RoomLinks links;
    for (std::size_t room = 1; room < count; ++room)
        links.emplace_back(room - 1, room);
    return links;
}

// Prim's algorithm. Each room still outside keeps its shortest link into the tree.
RoomLinks spanningLinks(std::span<const Vector2> centres)
{
    const auto lengthOf = [&](const auto& link) {
        return distanceBetween(centres[link.first], centres[link.second]);
    };
    RoomLinks links = linksInOrder(centres.size());
    for (auto& link : links)
        link.first = 0;
    for (auto next = links.begin(); next != links.end(); ++next) {
        std::iter_swap(next, std::ranges::min_element(next, links.end(), {}, lengthOf));
        for (auto rest = next + 1; rest != links.end(); ++rest)
            *rest = std::ranges::min(*rest, std::pair(next->second, rest->second), {}, lengthOf);
    }
    return links;
}

void addLoops(RoomLinks& links, std::span<const Vector2> centres, int count, Random& random)
{
    for (; count > 0; --count) {
        const std::size_t room = random.below(centres.size());
        std::vector<std::size_t> others(centres.size());
        std::iota(others.begin(), others.end(), 0);
        std::erase(others, room);
        for (const auto& [a, b] : links) {
            if (a == room || b == room)
                std::erase(others, a + b - room);
        }
        if (!others.empty())
            links.emplace_back(room, std::ranges::min(others, {}, [&](std::size_t other) {
                                   return distanceBetween(centres[room], centres[other]);
                               }));
    }
}

} // namespace gridwright
