#include "core/model/materials.h"

namespace gridwright {

const SharedMaterial& groundMaterial(TerrainCost cost)
{
    static const auto all = [] {
        constexpr std::array<std::uint32_t, maxTerrainCost> colours{
            0xeadfc8, 0xc9d49a, 0xb0c584, 0x98b670, 0x82a55f, 0x6f9451, 0x5e8246, 0x4f703c, 0x425e34};
        std::array<SharedMaterial, maxTerrainCost> made;
        for (std::size_t at = 0; at < made.size(); ++at)
            made[at] = plainMaterial(at == 0 ? "ground" : "terrain_" + std::to_string(at + 1), colours[at]);
        return made;
    }();
    return all[cost - 1];
}

const SharedMaterial& wallMaterial()
{
    static const SharedMaterial material = plainMaterial("wall", 0x8298c4);
    return material;
}

const SharedMaterial& liftMaterial()
{
    static const SharedMaterial material = plainMaterial("stairs", 0x7a55d6);
    return material;
}

const SharedMaterial& liftSignMaterial()
{
    static const SharedMaterial material = plainMaterial("stairs_sign", 0xffffff);
    return material;
}

} // namespace gridwright
