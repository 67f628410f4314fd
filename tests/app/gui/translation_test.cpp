#include "tests/window_driver/window_driver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QProcess>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace gridwright;
using namespace gridwright::test;

namespace {

using Phrase = std::pair<QString, QString>; // Its context and its source text.

// A language in which every phrase that lupdate can find is in «guillemets».
class MarkingTranslator : public QTranslator {
public:
    explicit MarkingTranslator(QSet<Phrase> phrases) : m_phrases(std::move(phrases)) {}

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*note*/,
                      int /*count*/) const override
    {
        const bool isQts = context[0] == 'Q' || QByteArray(context) == "CloseButton";
        return isQts || m_phrases.contains(Phrase(context, source)) ? QString("«%1»").arg(source) : QString();
    }

private:
    QSet<Phrase> m_phrases;
};

QSet<Phrase> phrasesIn(const QString& catalogue)
{
    QSet<Phrase> phrases;
    QString context;
    for (QXmlStreamReader xml(contentsOf(catalogue)); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"source")
            phrases += {context, xml.readElementText()};
    }
    return phrases;
}

QSet<Phrase> extracted(const QString& catalogue)
{
    QProcess::execute(CMAKE_PROGRAM, {"-DLUPDATE=" LUPDATE_PROGRAM, "-DCATALOGUES=" + catalogue, "-P",
                                      SOURCE_DIR "/translations/update.cmake"});
    return phrasesIn(catalogue);
}

QStringList untranslatedIn(const QWidget& window)
{
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        texts << widget->toolTip() << widget->accessibleName();
        if (qobject_cast<const QLabel*>(widget) || qobject_cast<const QAbstractButton*>(widget))
            texts << widget->property("text").toString();
        if (const auto* choice = qobject_cast<const QComboBox*>(widget)) {
            for (int index = 0; index < choice->count(); ++index)
                texts << choice->itemText(index);
        }
        for (const QAction* action : widget->actions())
            texts << action->text();
    }
    texts.removeIf([](const QString& text) {
        return text.contains(u'«') || text == "Gridwright" ||
               std::ranges::none_of(text, [](QChar c) { return c.isLetter(); });
    });
    return texts;
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { prepareApplication(); }

    void everyPluralHasItsEnglishForms()
    {
        const QString shipped = SOURCE_DIR "/translations/gridwright_en.ts";
        const QSet<Phrase> plurals = extracted(m_folder.filePath("fresh_en.ts"));
        QVERIFY(!plurals.isEmpty());
        QVERIFY2(plurals == phrasesIn(shipped),
                 "Build the update_translations target, and fill in the forms");
        QVERIFY(!contentsOf(shipped).contains("unfinished"));
    }

    void everyTextInTheWindowCanBeTranslated()
    {
        MarkingTranslator translator(extracted(m_folder.filePath("fresh_de.ts")));
        QCoreApplication::installTranslator(&translator);
        WindowDriver driver;
        for (const char* starter : {"newMaze", "newTileMaze", "newLevel"}) {
            driver.chooseInMenu(starter);
            QCOMPARE(untranslatedIn(driver.window()).join(" | "), "");
            driver.press(Qt::Key_F5);
            QTRY_VERIFY(!driver.verdict().isEmpty());
            for (const char* mode : {"drawMode", "watchMode", "playMode"}) {
                driver.click(mode);
                QCOMPARE(untranslatedIn(driver.window()).join(" | "), "");
            }
        }
    }
};

QTEST_MAIN(TranslationTest)
#include "translation_test.moc"
