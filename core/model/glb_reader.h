#pragma once

#include "core/model/mesh.h"

#include <QString>

namespace gridwright {

// Everything in the file's scene as one mesh, with each node's transform applied. Pictures and buffers that
// it links to must lie in its own folder or below. Throws an Error that gives the cause.
Mesh readGlb(const QString& path);

} // namespace gridwright
