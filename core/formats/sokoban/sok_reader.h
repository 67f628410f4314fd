#pragma once

#include "core/content/source.h"
#include "core/sokoban/collection.h"

namespace gridwright::sok {

Collection readCollection(Source& source);

} // namespace gridwright::sok
