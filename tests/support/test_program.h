#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace gridwright::test {

// Several test classes share one program, which is much quicker to build than a program each.
// A class is known by its file: tests/core/maze/maze_test.cpp is "core/maze/maze".
bool registerTest(const char* file, const std::function<std::unique_ptr<QObject>()>& make);

// Runs the class that the first argument names, and gives the other arguments to Qt Test.
int runNamedTest(QStringList arguments);

} // namespace gridwright::test

#define REGISTER_TEST(Class)                                                                                 \
    const bool isRegistered##Class =                                                                         \
        gridwright::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });
