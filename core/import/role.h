#pragma once

#include "core/content/content.h"

#include <span>

namespace gridwright {

// What a symbol stands for. Stored tile labels hold the ids, so the order may change.
enum class Role : std::uint8_t {
    Floor,
    Wall,
    Start, // In Sokoban, the player.
    Goal,
    Box,
    BoxOnGoal,
    PlayerOnGoal,
    Outside, // No part of the maze or the level.
};

inline constexpr std::array allRoles{Role::Floor, Role::Wall,      Role::Start,        Role::Goal,
                                     Role::Box,   Role::BoxOnGoal, Role::PlayerOnGoal, Role::Outside};

bool suits(Role role, Kind kind);
Message nameOf(Role role, Kind kind);
// As --legend takes it.
std::string_view idOf(Role role, Kind kind);
// Throws, listing the ids that there are.
Role roleWithId(std::string_view id);
Square squareFor(Role role);

// How much speaks against something. The penalties of a reading add up, and the least wins.
using Penalty = int;
inline constexpr Penalty clearLead = 3; // A reading is clear when every other has this much more.
inline constexpr Penalty ruledOut = 1000;

// A penalty for each role of one symbol.
class RolePenalties {
public:
    // `rest` is for the roles that are not listed. Only a listed symbol can be the outside.
    RolePenalties(std::initializer_list<std::pair<Role, Penalty>> listed = {}, Penalty rest = ruledOut);

    Penalty& operator[](Role role) { return m_penalties[static_cast<std::size_t>(role)]; }
    Penalty operator[](Role role) const { return m_penalties[static_cast<std::size_t>(role)]; }
    Role likeliest() const;

private:
    std::array<Penalty, allRoles.size()> m_penalties{};
};

} // namespace gridwright
