#include "core/base/error.h"
#include "core/formats/decoding.h"
#include "core/formats/format.h"
#include "core/formats/key_value.h"
#include "core/formats/sokoban/board_rows.h"
#include "core/sokoban/editing.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <deque>

namespace gridwright {

// Sokoban collections in XML.
namespace slc_format {
namespace {

constexpr std::string_view rootTag = "<sokobanlevels";

// Our instruction that a level's rows are exact, blank margins and all.
constexpr QLatin1String draftMark("gridwright-draft");

// Ours too: the level has no title, and its Id only stands in for one.
constexpr QLatin1String untitledMark("gridwright-untitled");

bool recognises(const Source& source)
{
    const auto isMarkup = [](std::string_view line) {
        return trimmed(line).starts_with("<?") || trimmed(line).starts_with("<!");
    };
    const Lines top = std::ranges::any_of(source.topLines(), isMarkup) ? source.lines() : source.topLines();
    return std::ranges::any_of(top, [](std::string_view line) {
        return holdsAny(trimmed(line).substr(0, 1), "<-]") &&
               lowerCased(line).find(rootTag) != std::string::npos;
    });
}

QXmlStreamReader xmlReaderFor(const Source& source)
{
    if (source.hasNamedEncoding)
        return QXmlStreamReader(QString::fromUtf8(QByteArrayView(source.text())));
    const QByteArrayView bytes(source.bytes());
    return QXmlStreamReader(QByteArray::fromRawData(bytes.data(), bytes.size()));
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
    explicit Reader(Source& source) : m_source(source), m_boards(source), m_xml(xmlReaderFor(source)) {}

    Collection read()
    {
        m_xml.setNamespaceProcessing(false);
        enterNextChild();
        while (enterNextChild()) {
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
            readNext();
        if (m_xml.hasError())
            throw Error::atLine(
                line(), phrase("Files", "The XML is broken here. %1").arg(m_xml.errorString().toStdString()));
        m_boards.requireOneUnderstood();
        if (m_collection.levels.empty())
            throw Error(
                phrase("Files", "No level was found: there is no Level element in a LevelCollection."));
        return std::move(m_collection);
    }

private:
    void readNext()
    {
        m_xml.readNext();
        // Each use of one would be expanded, so a small file could fill the memory.
        if (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty())
            throw Error::atLine(line(), phrase("Files", "An .slc file may not define entities of its own."));
        if (m_xml.isComment() || m_xml.isEntityReference())
            noteUnkeptMarkup();
    }

    void noteUnkeptMarkup()
    {
        m_source.noteLoss(line(), phrase("Files", "This part of the XML is not kept."));
    }

    // False at the end of the element in hand.
    bool enterNextChild()
    {
        while (!m_xml.atEnd()) {
            readNext();
            if (m_xml.isStartElement() || m_xml.isEndElement())
                return m_xml.isStartElement();
            if (m_xml.isCharacters() && !m_xml.isWhitespace())
                noteUnkeptMarkup();
            m_isDraft = m_isDraft || m_xml.processingInstructionTarget() == draftMark;
            m_isUntitled = m_isUntitled || m_xml.processingInstructionTarget() == untitledMark;
        }
        return false;
    }

    static bool isNamed(QStringView name, const char* wanted)
    {
        return name.compare(QLatin1String(wanted), Qt::CaseInsensitive) == 0;
    }
    bool isAt(const char* element) const { return isNamed(m_xml.qualifiedName(), element); }
    std::int64_t line() const { return m_xml.lineNumber(); }

    // Qt's own function for this recurses as deep as the file nests.
    QString elementText()
    {
        QString text;
        for (int depth = 1; depth > 0 && !m_xml.atEnd();) {
            readNext();
            if (m_xml.isStartElement())
                noteUnkeptMarkup();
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
            else if (!attribute.qualifiedName().startsWith(u"Max", Qt::CaseInsensitive))
                noteUnkeptMarkup();
        }
        if (m_collection.levels.empty())
            m_collection.author = m_groupsAuthor;
        while (enterNextChild()) {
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
        m_isDraft = m_isUntitled = false;
        std::deque<std::string> texts;
        std::vector<DrawnRow> rows;
        while (enterNextChild()) {
            if (isAt("L"))
                rows.push_back({texts.emplace_back(elementText().toStdString()), line()});
            else
                keepAsNote(level.notes);
        }
        if (m_xml.hasError())
            return;
        if (m_isUntitled && isStandInTitle(level.title))
            level.title.clear();
        if (auto board = m_isDraft ? m_boards.readDraft(rows) : m_boards.read(rows)) {
            level.board = std::move(*board);
            m_collection.levels.push_back(std::move(level));
        }
    }

    Source& m_source;
    BoardReader m_boards;
    QXmlStreamReader m_xml;
    std::string m_groupsAuthor; // A file may have several LevelCollection elements.
    Collection m_collection;
    bool m_isDraft = false; // These two are of the level in hand.
    bool m_isUntitled = false;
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

void writeLevel(QXmlStreamWriter& xml, const Level& level, std::size_t number)
{
    const Board& board = level.board;
    xml.writeStartElement("Level");
    xml.writeAttribute("Id", xmlText(level.title.empty() ? standInTitle(number) : level.title));
    xml.writeAttribute("Width", QString::number(board.size().width));
    xml.writeAttribute("Height", QString::number(board.size().height));
    if (!level.author.empty())
        xml.writeAttribute("Copyright", xmlText(level.author));
    const bool isDraft =
        !unreadOn(board).empty() || trimmed(board) != board || std::ranges::all_of(board, &Square::isBare);
    if (level.title.empty())
        xml.writeProcessingInstruction(untitledMark);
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
    for (std::size_t number = 1; const Level& level : collection.levels)
        writeLevel(xml, level, number++);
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
} // namespace slc_format

Format slcFormat()
{
    return {.id = "slc",
            .kind = Kind::Sokoban,
            .name = phrase("Files", "Sokoban collection in XML"),
            .extensions = {".slc"},
            .recognises = slc_format::recognises,
            .read = [](Source& source) -> Content { return slc_format::Reader(source).read(); },
            .write = slc_format::write,
            .collectionLosses = slc_format::losses,
            .declaresEncoding = true};
}

} // namespace gridwright
