#pragma once

#include "tests/window_driver/window_driver.h"

namespace gridwright::test {

// Works out afresh what the window says of the current document. Returns how they differ, or else nothing.
QString staleResultIn(const WindowDriver& driver);

} // namespace gridwright::test
