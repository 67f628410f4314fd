#include "tests/support/fixtures.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace gridwright::test;

namespace layering_test {

// The table of folders in docs/architecture.md, which is thus kept true.
class Layering {
public:
    Layering()
    {
        const QRegularExpression row("^\\| `(\\w+/\\w+)` \\|[^|]*\\|([^|]*)\\|$",
                                     QRegularExpression::MultilineOption);
        for (const auto& match : row.globalMatch(QString(contentsOf(SOURCE_DIR "/docs/architecture.md"))))
            m_uses[match.captured(1).section('/', 1)] =
                match.captured(2).remove(' ').split(',', Qt::SkipEmptyParts);
        m_uses["QtGui"] = QStringList{"QtCore"};
        m_uses["QtWidgets"] = m_uses["QtSvg"] = QStringList{"QtGui"};
    }

    bool allows(const QString& folder, const QString& header) const
    {
        const QString owner = ownerOf(header);
        return m_uses.contains(folder) && (owner.isEmpty() || reaches(folder, owner));
    }

private:
    // Empty for the standard library and the system's headers.
    static QString ownerOf(const QString& header)
    {
        const bool isRooted = header.contains(QRegularExpression("^.(app|core|editor|tests)/[\\w/]+\\.h"));
        if (header.startsWith('"'))
            return header.endsWith(".moc\"") ? QString() : header.section('/', 1, 1) + (isRooted ? "" : "?");
        const QString name = header.mid(1).chopped(1);
        if (name.startsWith("boost/"))
            return "Boost";
        if (name.startsWith("opencv2/"))
            return "OpenCV";
        if (name.contains("Bullet") || name.startsWith("LinearMath/"))
            return "Bullet";
        if (name == "SDL.h" || name == "tiny_gltf.h")
            return name == "SDL.h" ? "SDL" : "TinyGLTF";
        for (const QString& module : QDir(QT_HEADERS).entryList({"Qt*"}, QDir::Dirs)) {
            if (name.startsWith(module + '/') || QFile::exists(QT_HEADERS "/" + module + '/' + name))
                return module;
        }
        return isRooted ? "?" : QString();
    }

    bool reaches(const QString& from, const QString& to) const
    {
        return from == to || std::ranges::any_of(m_uses.value(from),
                                                 [&](const QString& used) { return reaches(used, to); });
    }

    QMap<QString, QStringList> m_uses;
};

// Whether a file in a maze subfolder includes from a sokoban subfolder, or the other way round.
bool mixesGames(const QString& file, const QString& header)
{
    const QStringList games{file.section('/', 1, 1), header.section('/', 2, 2)};
    return games.contains("maze") && games.contains("sokoban");
}

class LayeringTest : public QObject {
    Q_OBJECT

private slots:
    void everyIncludeKeepsToTheLayering()
    {
        const Layering layering;
        const QRegularExpression include("^\\s*#\\s*include\\s*([<\"][^>\"]+[>\"])",
                                         QRegularExpression::MultilineOption);
        QStringList breaches;
        int includes = 0;
        for (const QString layer : {"app", "core", "editor"}) {
            const QDir top(SOURCE_DIR "/" + layer);
            for (QDirIterator files(top.path(), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = top.relativeFilePath(files.next());
                for (const auto& match : include.globalMatch(QString(contentsOf(files.filePath())))) {
                    ++includes;
                    if (!layering.allows(file.section('/', 0, 0), match.captured(1)) ||
                        mixesGames(file, match.captured(1)))
                        breaches += QString("%1/%2 includes %3").arg(layer, file, match.captured(1));
                }
            }
        }
        QVERIFY(includes > 100);
        QVERIFY2(breaches.isEmpty(), qPrintable(breaches.join('\n')));
    }

    void breachesOfEveryKindAreCaught()
    {
        const Layering layering;
        QVERIFY(layering.allows("generators", "\"core/base/random.h\""));
        QVERIFY(!layering.allows("maze", "\"core/sokoban/board.h\""));
        QVERIFY(!layering.allows("jobs", "\"editor/canvas/mode.h\""));
        QVERIFY(!layering.allows("maze", "\"../../editor/render/theme.h\""));
        QVERIFY(!layering.allows("maze", "\"core/base/../sokoban/board.h\""));
        QVERIFY(!layering.allows("maze", "<editor/render/theme.h>"));
        QVERIFY(!layering.allows("checker", "<QString>"));
        QVERIFY(!layering.allows("render", "<QWidget>"));
        QVERIFY(!layering.allows("cli", "<QtWidgets/QLabel>"));
        QVERIFY(!layering.allows("unlisted", "<vector>"));
        QVERIFY(mixesGames("draw/maze/maze_pen.cpp", "\"editor/draw/sokoban/sokoban_tools.h\""));
        QVERIFY(!mixesGames("draw/maze/maze_pen.cpp", "\"editor/draw/tool.h\""));
    }
};

REGISTER_TEST(LayeringTest)

} // namespace layering_test

#include "layering_test.moc"
