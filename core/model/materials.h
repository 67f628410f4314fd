#pragma once

#include "core/maze/maze.h"
#include "core/model/mesh.h"

// What our own pieces are made of. Their names are in docs/exports.md, since games go by them.
namespace gridwright {

// Each cost of terrain has its own.
const SharedMaterial& groundMaterial(TerrainCost cost);
const SharedMaterial& wallMaterial();
const SharedMaterial& liftMaterial();
const SharedMaterial& liftSignMaterial();

} // namespace gridwright
