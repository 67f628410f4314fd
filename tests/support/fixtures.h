#pragma once

#include "core/base/descriptors.h"
#include "core/formats/files.h"
#include "core/i18n/translation.h"
#include "tests/support/test_program.h"

#include <QStandardPaths>
#include <QTest>

namespace gridwright::test {

// "|" parts the rows, and "-" is floor.
Board board(std::string_view rows);
QString picture(const Board& board);

// Forty boxes in an open hall: proving the fewest moves is far out of reach.
Board vastLevel();

// "|" parts the rows, "." is floor, and S and G are the start and a goal.
Maze tileMaze(std::string_view rows);

// "1,2 3,4", for cells in a form that QCOMPARE can print.
QString listed(const std::vector<Point>& points);

// What `action` is refused with, in English. Empty if it is not refused.
QString refusalOf(const std::function<void()>& action);

QByteArray contentsOf(const QString& path);
void writeBytes(const QString& path, const QByteArray& bytes);

// While it lives, a test that runs as root is an ordinary user who owns `folder`, so that permissions count.
class UnprivilegedUser {
public:
    explicit UnprivilegedUser(const QString& folder);
    ~UnprivilegedUser();
    Q_DISABLE_COPY_MOVE(UnprivilegedUser)

private:
    bool m_wasRoot = false;
};

// A path in the collection of other people's levels that may lie beside the checkout.
QString sharedPath(const QString& relative);

} // namespace gridwright::test

#define SKIP_WITHOUT_SHARED_DATA()                                                                           \
    if (!QFile::exists(gridwright::test::sharedPath("README.md")))                                           \
    QSKIP("../shared is absent, so the tests on real levels are skipped")

// "./run test" installs them on Debian 12, and then insists on them.
#define NEED(isThere, name)                                                                                  \
    if (!(isThere) && qEnvironmentVariableIsSet("GRIDWRIGHT_HAS_READERS"))                                   \
        QFAIL(name " is missing");                                                                           \
    if (!(isThere))                                                                                          \
    QSKIP(name " is not installed")
#define NEED_PROGRAM(name) NEED(!QStandardPaths::findExecutable(name).isEmpty(), name)

#define VERIFY_HOLDS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
