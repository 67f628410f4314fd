#include "core/i18n/translation.h"
#include "tests/tour/tour.h"

#include <QAbstractButton>
#include <QFontComboBox>
#include <QLabel>
#include <QMenu>
#include <QProcess>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace gridwright;
using namespace gridwright::test;

namespace translation_test {

using Phrase = std::pair<QString, QString>;   // Its context and its source text.
using Catalogue = QHash<Phrase, QStringList>; // With each form of the translation.

// A language in which every phrase that lupdate can find is in «guillemets».
class MarkingTranslator : public QTranslator {
public:
    explicit MarkingTranslator(Catalogue phrases) : m_phrases(std::move(phrases)) {}

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*note*/,
                      int /*count*/) const override
    {
        const bool isQts = context[0] == 'Q' || QByteArray(context) == "CloseButton";
        return isQts || m_phrases.contains(Phrase(context, source)) ? QString("«%1»").arg(source) : QString();
    }

private:
    Catalogue m_phrases;
};

Catalogue phrasesIn(const QString& catalogue)
{
    Catalogue phrases;
    Phrase phrase;
    bool isPlural = false;
    for (QXmlStreamReader xml(contentsOf(catalogue)); !xml.atEnd(); xml.readNext()) {
        const QString element = xml.isStartElement() ? xml.name().toString() : QString();
        if (element == "name")
            phrase.first = xml.readElementText();
        else if (element == "message")
            isPlural = xml.attributes().hasAttribute("numerus");
        else if (element == "source")
            phrase.second = xml.readElementText();
        else if (element == (isPlural ? "numerusform" : "translation"))
            phrases[phrase] += xml.readElementText();
    }
    return phrases;
}

// What a translation must carry over: placeholders, options, file patterns and whether there is a mnemonic.
QStringList fixedPartsOf(const QString& text)
{
    static const QRegularExpression part("%L?[1-9n]|--[a-z]+|\\*\\.\\w+|&(?=\\w)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text))
        parts += match.captured();
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

Catalogue extracted(const QString& catalogue)
{
    QProcess::execute(CMAKE_PROGRAM, {"-DLUPDATE=" LUPDATE_PROGRAM, "-DCATALOGUES=" + catalogue, "-P",
                                      SOURCE_DIR "/translations/update.cmake"});
    return phrasesIn(catalogue);
}

QStringList textsIn(const QWidget& window, bool takesHidden)
{
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!takesHidden && !widget->isVisible() && !qobject_cast<const QMenu*>(widget))
            continue;
        texts << widget->toolTip() << widget->accessibleName();
        if (widget->objectName() == "caption" || widget->objectName() == "scenes") // The user wrote these.
            continue;
        if (qobject_cast<const QLabel*>(widget) || qobject_cast<const QAbstractButton*>(widget))
            texts << widget->property("text").toString();
        if (const auto* choice = qobject_cast<const QComboBox*>(widget);
            choice && !qobject_cast<const QFontComboBox*>(widget)) { // A font has one name.
            for (int index = 0; index < choice->count(); ++index)
                texts << choice->itemText(index);
        }
        for (const QAction* action : widget->actions())
            texts << action->text() << action->iconText() << action->toolTip();
        if (widget->objectName() == "code") // It describes itself with a line of the user's source.
            continue;
        for (const char* property : {"accessibleDescription", "placeholderText", "suffix"})
            texts << widget->property(property).toString();
    }
    return texts;
}

QStringList untranslatedAmong(QStringList texts)
{
    texts.removeIf([](const QString& text) {
        return text.contains(u'«') || text == "Gridwright" ||
               text.contains(QRegularExpression("^#[0-9a-f]{6}$|/|\\.(sok|maze|csv|png|txt|py)")) ||
               std::ranges::count(languages(), text, &Language::name) > 0 ||
               std::ranges::none_of(text, [](QChar c) { return c.isLetter(); });
    });
    return texts;
}

class TranslationTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { prepareApplication(); }

    void everyLanguageIsComplete()
    {
        const QString folder = SOURCE_DIR "/translations/";
        QCOMPARE(QDir(folder).entryList({"*.ts"}).size(), std::ssize(languages()));
        for (const Language& language : languages()) {
            const QString name = "gridwright_" + QString::fromUtf8(language.id) + ".ts";
            const Catalogue wanted = extracted(m_folder.filePath(name));
            const Catalogue shipped = phrasesIn(folder + name);
            QVERIFY(!wanted.isEmpty());
            QVERIFY2(!contentsOf(folder + name).contains("type=\"unfinished\""), qPrintable(name));
            for (const auto& [phrase, blanks] : wanted.asKeyValueRange()) {
                const QByteArray advice =
                    (name + ": build update_translations, and translate " + phrase.second).toUtf8();
                QVERIFY2(shipped.value(phrase).size() == blanks.size(), advice);
                // A singular may spell its number out.
                const QStringList singular = fixedPartsOf(shipped.value(phrase).first() + "%n%Ln");
                QVERIFY2(!shipped.value(phrase).contains("") &&
                             singular == fixedPartsOf(phrase.second + "%n%Ln"),
                         advice);
                QVERIFY2(fixedPartsOf(shipped.value(phrase).last()) == fixedPartsOf(phrase.second), advice);
            }
            QCOMPARE(shipped.size(), wanted.size());
        }
    }

    void theSystemsFirstWishThatWeCanMeetIsMet()
    {
        QCOMPARE(bestLanguageOf({"de-AT"}).id, "de");
        QCOMPARE(bestLanguageOf({"en-GB", "de"}).id, "en");
        QCOMPARE(bestLanguageOf({"fr", "zh-SG", "de"}).id, "zh_CN");
        QCOMPARE(bestLanguageOf({"zh-TW"}).id, "en");
        QCOMPARE(bestLanguageOf({"C"}).id, "en");
    }

    void traditionalChineseDoesNotFallBackOnSimplified()
    {
        for (const QString name : {"zh_TW", "zh_HK", "zh-Hant"})
            QCOMPARE(bestLanguageOf(QLocale(name).uiLanguages()).id, "en");
        QCOMPARE(bestLanguageOf({"zh-Hant-TW", "zh-TW", "zh-Hant", "zh", "de"}).id, "de");
        QCOMPARE(bestLanguageOf({"zh-TW", "zh", "zh-CN"}).id, "zh_CN");
        QCOMPARE(bestLanguageOf({"fr", "zh"}).id, "zh_CN");
    }

    // Where lupdate loses track of the class, it files a text under the namespace, and tr() never finds it.
    void noTextIsFiledUnderTheNamespace()
    {
        for (const Phrase& phrase : phrasesIn(SOURCE_DIR "/translations/gridwright_de.ts").keys())
            QVERIFY2(phrase.first != "gridwright", qPrintable(phrase.second));
    }

    void everyTextInTheWindowCanBeTranslated()
    {
        MarkingTranslator translator(extracted(m_folder.filePath("fresh_de.ts")));
        QCoreApplication::installTranslator(&translator);
        for (const TourStop& stop : tour()) {
            if (stop.name.startsWith("algorithm-")) // Their texts are Messages, which have no other way out.
                continue;
            WindowDriver driver;
            stop.reach(driver);
            WindowDriver::settle();
            QCOMPARE(stop.name + untranslatedAmong(textsIn(driver.window(), true)).join(" | "), stop.name);
        }
    }

    void everyTextFollowsAChangeOfLanguage()
    {
        MarkingTranslator translator(extracted(m_folder.filePath("fresh_de.ts")));
        QStringList stale;
        for (const TourStop& stop : tour()) {
            WindowDriver driver;
            stop.reach(driver);
            WindowDriver::settle();
            if (driver.front().isModal()) // The menu of languages is out of reach.
                continue;
            QCoreApplication::installTranslator(&translator);
            retranslate();
            QCoreApplication::processEvents();
            // A hidden text may wait until it is shown.
            for (const QString& text : untranslatedAmong(textsIn(driver.window(), false))) {
                if (!stale.contains(text))
                    stale += text;
            }
            QCoreApplication::removeTranslator(&translator);
        }
        for (const QString& text : stale)
            qInfo() << text;
        QCOMPARE(stale.size(), 0);
    }
};

REGISTER_TEST(TranslationTest)

} // namespace translation_test

#include "translation_test.moc"
