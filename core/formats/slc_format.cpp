#include "core/base/error.h"
#include "core/formats/board_rows.h"
#include "core/formats/decoding.h"
#include "core/formats/format.h"
#include "core/formats/key_value.h"
#include "core/sokoban/editing.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <deque>

namespace gridwright {

// Sokoban collections in XML.
namespace {

constexpr std::string_view rootTag = "<sokobanlevels";

// Our instruction that a level's rows are exact, blank margins and all.
constexpr QLatin1String draftMark("gridwright-draft");

// The index of the line on which the root element starts, or the number of lines.
std::size_t rootLineOf(const Source& source)
{
    const auto isMarkup = [](std::string_view line) {
        return trimmed(line).starts_with("<?") || trimmed(line).starts_with("<!");
    };
    const Lines top = std::ranges::any_of(source.topLines(), isMarkup) ? source.lines() : source.topLines();
    const auto found = std::ranges::find_if(top, [](std::string_view line) {
        return holdsAny(trimmed(line).substr(0, 1), "<-]") &&
               lowerCased(line).find(rootTag) != std::string::npos;
    });
    return found == top.end() ? source.lines().size() : found - top.begin();
}

// Starting there, no document type or entity is ever declared, let alone loaded.
QString textFromRoot(const Source& source)
{
    const std::string_view line = source.lines()[rootLineOf(source)];
    const std::string_view rest =
        source.text().substr(line.data() - source.text().data() + lowerCased(line).find(rootTag));
    QString text = QString::fromUtf8(QByteArrayView(rest));

    // Files that were edited by hand have titles like "Salt & pepper".
    static const QRegularExpression bareAmpersand("&(?!#?\\w+;)");
    return text.contains("<![CDATA[") ? text : text.replace(bareAmpersand, "&amp;");
}

Notes notesIn(const std::string& text)
{
    Notes notes;
    for (const std::string_view line : split(text, '\n'))
        notes.emplace_back(trimmedRight(line));
    return withoutBlankEnds(std::move(notes));
}

std::string oneLine(const QString& text)
{
    return std::string(trimmed(withPlainBlanks(text).replace('\n', ' ').toStdString()));
}

class Reader {
public:
    explicit Reader(Source& source)
        : m_source(source),
          m_boards(source),
          m_linesBefore(static_cast<std::int64_t>(rootLineOf(source))),
          m_text(textFromRoot(source))
    {
    }

    Collection read()
    {
        // Broken XML ends a reading, so another starts at the next level.
        constexpr int mostRestarts = 100;
        static const QRegularExpression nextLevel("<Level[\\s>]", QRegularExpression::CaseInsensitiveOption);
        QString prefix;
        for (int restarts = 0; !readDocument(prefix + m_text); ++restarts) {
            const Message cause = phrase("Files", "The XML is broken here, so this part is left out. %1")
                                      .arg(m_xml.errorString().toStdString());
            if (restarts == mostRestarts)
                throw Error::atLine(line(), cause);
            m_source.leaveOut(line(), cause);
            const qsizetype next = m_text.indexOf(
                nextLevel, std::max<qsizetype>(1, m_xml.characterOffset() - prefix.size() - 1));
            if (next < 0)
                break;
            m_linesBefore += QStringView(m_text).first(next).count('\n');
            m_text.remove(0, next);
            prefix = "<SokobanLevels><LevelCollection>";
        }
        m_boards.requireOneUnderstood();
        if (m_collection.levels.empty())
            throw Error(
                phrase("Files", "No level was found: there is no Level element in a LevelCollection."));
        return std::move(m_collection);
    }

private:
    bool readDocument(const QString& text)
    {
        m_xml.clear();
        m_xml.setNamespaceProcessing(false);
        m_xml.addData(text);
        m_xml.readNextStartElement();
        while (m_xml.readNextStartElement()) {
            if (isAt("Title"))
                m_collection.title = oneLine(elementText());
            else if (isAt("Description"))
                std::ranges::move(notesIn(elementText().toStdString()),
                                  std::back_inserter(m_collection.notes));
            else if (isAt("LevelCollection"))
                readLevels();
            else
                keepAsNote(m_collection.notes);
        }
        while (!m_xml.atEnd())
            m_xml.readNext();
        return !m_xml.hasError();
    }
    static bool isNamed(QStringView name, const char* wanted)
    {
        return name.compare(QLatin1String(wanted), Qt::CaseInsensitive) == 0;
    }
    bool isAt(const char* element) const { return isNamed(m_xml.qualifiedName(), element); }
    std::int64_t line() const { return m_linesBefore + m_xml.lineNumber(); }

    // Qt's own function for this recurses as deep as the file nests.
    QString elementText()
    {
        QString text;
        for (int depth = 1; depth > 0 && !m_xml.atEnd();) {
            m_xml.readNext();
            depth += (m_xml.isStartElement() ? 1 : 0) - (m_xml.isEndElement() ? 1 : 0);
            if (m_xml.isCharacters())
                text += m_xml.text();
        }
        return withPlainBlanks(text);
    }

    void keepAsNote(Notes& notes)
    {
        const std::string key = m_xml.qualifiedName().toString().toStdString();
        if (const std::string value = oneLine(elementText()); !value.empty())
            notes.push_back(key + ": " + value);
    }

    void readLevels()
    {
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            if (isNamed(attribute.qualifiedName(), "Copyright"))
                m_groupsAuthor = oneLine(attribute.value().toString());
        }
        if (m_collection.levels.empty())
            m_collection.author = m_groupsAuthor;
        while (m_xml.readNextStartElement()) {
            m_source.reach(line(), m_source.lines().size());
            if (isAt("Level"))
                readLevel();
            else
                keepAsNote(m_collection.notes);
        }
    }

    void readAttributes(Level& level) const
    {
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            const QStringView name = attribute.qualifiedName();
            const std::string value = oneLine(attribute.value().toString());
            if (isNamed(name, "Id"))
                level.title = value;
            else if (isNamed(name, "Copyright"))
                level.author = value;
            else if (!isNamed(name, "Width") && !isNamed(name, "Height") && !value.empty())
                level.notes.push_back(name.toString().toStdString() + ": " + value);
        }
    }

    void readLevel()
    {
        Level level{.author = m_groupsAuthor == m_collection.author ? "" : m_groupsAuthor};
        readAttributes(level);
        bool isDraft = false;
        std::deque<std::string> texts;
        std::vector<DrawnRow> rows;
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            isDraft = isDraft || m_xml.processingInstructionTarget() == draftMark;
            if (m_xml.isStartElement() && isAt("L"))
                rows.push_back({texts.emplace_back(elementText().toStdString()), line()});
            else if (m_xml.isStartElement())
                keepAsNote(level.notes);
        }
        if (m_xml.hasError())
            return;
        level.board = isDraft ? m_boards.readDraft(rows) : m_boards.read(rows);
        m_collection.levels.push_back(std::move(level));
    }

    Source& m_source;
    BoardReader m_boards;
    std::int64_t m_linesBefore;
    QString m_text; // From where the reading in hand began.
    QXmlStreamReader m_xml;
    std::string m_groupsAuthor; // A file may have several LevelCollection elements.
    Collection m_collection;
};

bool isForbiddenInXml(QChar character)
{
    return (character < u' ' && character != u'\t' && character != u'\n') || character >= u'\xfffe';
}

QString xmlText(const std::string& text)
{
    return QString::fromStdString(text).removeIf(isForbiddenInXml);
}

// The last note, if it is "key: value". The reader puts it back there.
std::optional<std::string> takeLastNote(Notes& notes, const std::string& key)
{
    const bool followsBlank = notes.size() > 1 && notes[notes.size() - 2].empty();
    if (notes.empty() || followsBlank ||
        notes.back() != key + ": " + std::string(keyValueOf(notes.back()).value))
        return std::nullopt;
    std::string value(keyValueOf(notes.back()).value);
    notes.pop_back();
    return value;
}

void writeHeader(QXmlStreamWriter& xml, const Collection& collection)
{
    Notes notes = collection.notes;
    const auto url = takeLastNote(notes, "Url");
    const auto email = takeLastNote(notes, "Email");
    std::string description = "\n";
    for (const std::string& note : notes)
        description += note + '\n';
    xml.writeTextElement("Title", xmlText(collection.title));
    xml.writeTextElement("Description", xmlText(description));
    if (email)
        xml.writeTextElement("Email", xmlText(*email));
    if (url)
        xml.writeTextElement("Url", xmlText(*url));
}

void writeLevel(QXmlStreamWriter& xml, const Level& level)
{
    const Board& board = level.board;
    xml.writeStartElement("Level");
    xml.writeAttribute("Id", xmlText(level.title));
    xml.writeAttribute("Width", QString::number(board.size().width));
    xml.writeAttribute("Height", QString::number(board.size().height));
    if (!level.author.empty())
        xml.writeAttribute("Copyright", xmlText(level.author));
    const bool isDraft =
        !unreadOn(board).empty() || trimmed(board) != board || std::ranges::all_of(board, &Square::isBare);
    if (isDraft)
        xml.writeProcessingInstruction(draftMark);
    for (int y = 0; y < board.size().height; ++y) {
        const std::string row = rowText(board, y);
        xml.writeTextElement("L", xmlText(isDraft ? row : std::string(trimmedRight(row))));
    }
    xml.writeEndElement();
}

std::string write(const Content& content)
{
    const auto& collection = std::get<Collection>(content);
    Size largest;
    std::size_t squares = 0;
    for (const Level& level : collection.levels) {
        const Size size = level.board.size();
        largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
        requireSquaresFit(squares += size.area());
    }

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement("SokobanLevels");
    writeHeader(xml, collection);
    xml.writeStartElement("LevelCollection");
    xml.writeAttribute("Copyright", xmlText(collection.author));
    xml.writeAttribute("MaxWidth", QString::number(largest.width));
    xml.writeAttribute("MaxHeight", QString::number(largest.height));
    for (const Level& level : collection.levels)
        writeLevel(xml, level);
    xml.writeEndDocument();
    return bytes.toStdString();
}

Message losses(const Collection& collection)
{
    const auto hasControls = [](const std::string& text) { return xmlText(text).toStdString() != text; };
    const auto anyLevel = [&](auto test) { return std::ranges::any_of(collection.levels, test); };

    Message list;
    const auto add = [&](bool isLost, const Message& what) {
        if (isLost)
            list = list.isEmpty() ? what : phrase("Files", "%1, %2").arg(list).arg(what);
    };
    add(anyLevel([](const Level& level) { return !level.records.empty(); }),
        phrase("Files", "solutions and saved games"));
    add(anyLevel([](const Level& level) { return !level.notes.empty(); }),
        phrase("Files", "notes on levels"));
    add(anyLevel([](const Level& level) { return isOfOtherGame(level.board); }),
        phrase("Files", "the mark that a level is for another game"));
    add(!collection.remarks.empty(), phrase("Files", "hidden remarks"));
    add(hasControls(collection.title + collection.author) ||
            std::ranges::any_of(collection.notes, hasControls) ||
            anyLevel([&](const Level& level) { return hasControls(level.title + level.author); }),
        phrase("Files", "control characters"));
    return list.isEmpty() ? list : phrase("Files", "An .slc file drops: %1.").arg(list);
}

} // namespace

Format slcFormat()
{
    return {.id = "slc",
            .kind = Kind::Sokoban,
            .name = phrase("Files", "Sokoban collection in XML"),
            .extensions = {".slc"},
            .recognises = [](const Source& source) { return rootLineOf(source) < source.lines().size(); },
            .read = [](Source& source) -> Content { return Reader(source).read(); },
            .write = write,
            .collectionLosses = losses};
}

} // namespace gridwright
