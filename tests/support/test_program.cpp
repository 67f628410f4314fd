#include "tests/support/test_program.h"

#include <QTest>

#include <iostream>

namespace gridwright::test {
namespace {

auto& registeredTests()
{
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, const std::function<std::unique_ptr<QObject>()>& make)
{
    const QString name = QDir::fromNativeSeparators(file).section("tests/", -1).remove("_test.cpp");
    registeredTests().insert(name, make);
    return true;
}

int runNamedTest(QStringList arguments)
{
    const auto make = registeredTests().value(arguments.value(1));
    if (!make) {
        std::cerr << "Name one of these tests, followed by any of Qt Test's arguments:\n"
                  << qPrintable(registeredTests().keys().join('\n')) << '\n';
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(make().get(), arguments);
}

} // namespace gridwright::test
