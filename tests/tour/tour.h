#pragma once

#include "tests/window_driver/window_driver.h"

namespace gridwright::test {

// One thing to see in the window, and the way there from a clean start, in any language.
struct TourStop {
    QString name;
    std::function<void(WindowDriver&)> reach;
    bool isInManual = false;
};

// Every mode, panel and dialog of our own. The tests of layout, access and translation look at them all.
std::vector<TourStop> tour();

// The fonts in which the layout is promised to fit. False if they are not installed.
bool useReferenceFonts();

} // namespace gridwright::test
