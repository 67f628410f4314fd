#include "core/import/role.h"

#include "core/base/descriptors.h"
#include "core/base/text.h"

#include <algorithm>

namespace gridwright {
namespace {

struct RoleId {
    std::string_view id;
    Role role;
};

constexpr auto roleIds = std::to_array<RoleId>({{"wall", Role::Wall},
                                                {"floor", Role::Floor},
                                                {"start", Role::Start},
                                                {"goal", Role::Goal},
                                                {"player", Role::Start},
                                                {"box", Role::Box},
                                                {"box-on-goal", Role::BoxOnGoal},
                                                {"player-on-goal", Role::PlayerOnGoal},
                                                {"outside", Role::Outside}});

} // namespace

bool suits(Role role, Kind kind)
{
    return kind == Kind::Sokoban ||
           (role != Role::Box && role != Role::BoxOnGoal && role != Role::PlayerOnGoal);
}

Message nameOf(Role role, Kind kind)
{
    switch (role) {
    case Role::Floor:
        return phrase("Import", "Floor");
    case Role::Wall:
        return phrase("Import", "Wall");
    case Role::Start:
        return kind == Kind::Maze ? phrase("Import", "Start") : phrase("Import", "Player");
    case Role::Goal:
        return phrase("Import", "Goal");
    case Role::Box:
        return phrase("Import", "Box");
    case Role::BoxOnGoal:
        return phrase("Import", "Box on a goal");
    case Role::PlayerOnGoal:
        return phrase("Import", "Player on a goal");
    case Role::Outside:
        break;
    }
    return phrase("Import", "Outside");
}

std::string_view idOf(Role role, Kind kind)
{
    return role == Role::Start && kind == Kind::Sokoban ? "player"
                                                        : std::ranges::find(roleIds, role, &RoleId::role)->id;
}

Role roleWithId(std::string_view id)
{
    std::string plain = lowerCased(trimmed(id));
    std::ranges::replace(plain, '_', '-');
    return withId(std::span<const RoleId>(roleIds), plain).role;
}

Square squareFor(Role role)
{
    return {.wall = role == Role::Wall,
            .goal = role == Role::Goal || role == Role::BoxOnGoal || role == Role::PlayerOnGoal,
            .box = role == Role::Box || role == Role::BoxOnGoal,
            .player = role == Role::Start || role == Role::PlayerOnGoal};
}

RolePenalties::RolePenalties(std::initializer_list<std::pair<Role, Penalty>> listed, Penalty rest)
{
    m_penalties.fill(rest);
    (*this)[Role::Outside] = ruledOut;
    for (const auto& [role, penalty] : listed)
        (*this)[role] = penalty;
}

Role RolePenalties::likeliest() const
{
    return static_cast<Role>(std::ranges::min_element(m_penalties) - m_penalties.begin());
}

} // namespace gridwright
