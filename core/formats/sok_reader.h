#pragma once

#include "core/formats/format.h"

namespace gridwright::sok {

Collection readCollection(Lines lines);

} // namespace gridwright::sok
