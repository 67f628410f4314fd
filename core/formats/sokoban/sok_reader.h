#pragma once

#include "core/formats/source.h"
#include "core/sokoban/collection.h"

namespace gridwright::sok {

Collection readCollection(Source& source);

} // namespace gridwright::sok
