#include "core/book/book_file.h"

#include "core/base/descriptors.h"
#include "core/formats/decoding.h"
#include "core/formats/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright {
namespace book_file {
namespace {

constexpr int version = 1;

QString idOf(Shape grid)
{
    return QString::fromUtf8(shapes()[static_cast<std::size_t>(grid)].id);
}

// The fields of one object. What is left out keeps the value that it had, and what is wrong is refused.
class Fields {
public:
    Fields(const QJsonValue& object, const char* name) : m_object(object.toObject())
    {
        require(object.isObject() || object.isUndefined(), name);
    }

    QJsonValue operator[](const char* key) const { return m_object[QLatin1String(key)]; }

    void read(const char* key, bool& value) const
    {
        if (has(key, QJsonValue::Bool))
            value = (*this)[key].toBool();
    }

    void read(const char* key, std::string& value) const
    {
        if (has(key, QJsonValue::String))
            value = (*this)[key].toString().toStdString();
    }

    template <typename Integer>
    void read(const char* key, Integer& value, qint64 least, qint64 most) const
    {
        if (!has(key, QJsonValue::Double))
            return;
        const qint64 number = (*this)[key].toInteger(-1);
        require(number >= least && number <= most, key);
        value = static_cast<Integer>(number);
    }

    template <typename Value, typename Function>
    void read(const char* key, std::vector<Value>& values, Function valueOf) const
    {
        if (!has(key, QJsonValue::Array))
            return;
        values.clear();
        for (const QJsonValue each : (*this)[key].toArray())
            values.push_back(valueOf(each));
    }

private:
    static void require(bool isValid, const char* key)
    {
        if (!isValid)
            throw Error(phrase("Book", "The value of \"%1\" is not valid.").arg(key));
    }

    bool has(const char* key, QJsonValue::Type type) const
    {
        require((*this)[key].isUndefined() || (*this)[key].type() == type, key);
        return !(*this)[key].isUndefined();
    }

    QJsonObject m_object;
};

Shape gridFrom(const QJsonValue& id)
{
    return withId(shapes(), id.toString().toStdString()).shape;
}

std::string silhouetteFrom(const QJsonValue& id)
{
    return std::string(withId(silhouettes(), id.toString().toStdString()).id);
}

QJsonObject jsonOf(const PageSetup& pages)
{
    return {{"trim", QString::fromUtf8(pages.trim->id)},
            {"landscape", pages.isLandscape},
            {"margin", pages.margin},
            {"gutter", pages.gutter},
            {"per_page", pages.perPage},
            {"answers_per_page", pages.answersPerPage},
            {"title_page", pages.hasTitlePage},
            {"page_numbers", pages.hasPageNumbers},
            {"name_line", pages.hasNameLine}};
}

PageSetup pagesFrom(const Fields& fields)
{
    PageSetup pages;
    std::string trim(trimSizes().front().id);
    fields.read("trim", trim);
    pages.trim = &withId(trimSizes(), trim);
    fields.read("landscape", pages.isLandscape);
    fields.read("margin", pages.margin, PageSetup::leastMargin, PageSetup::mostMargin);
    fields.read("gutter", pages.gutter, 0, PageSetup::mostGutter);
    fields.read("per_page", pages.perPage, 1, PageSetup::mostOnPage);
    fields.read("answers_per_page", pages.answersPerPage, 0, PageSetup::mostOnPage);
    fields.read("title_page", pages.hasTitlePage);
    fields.read("page_numbers", pages.hasPageNumbers);
    fields.read("name_line", pages.hasNameLine);
    return pages;
}

QJsonObject jsonOf(const BookRecipe& recipe)
{
    QJsonArray shapeIds;
    QJsonArray gridIds;
    std::ranges::transform(recipe.silhouettes, std::back_inserter(shapeIds), &QString::fromStdString);
    std::ranges::transform(recipe.grids, std::back_inserter(gridIds), idOf);
    return {{"count", recipe.count},
            {"shapes", shapeIds},
            {"grids", gridIds},
            {"generator", QString::fromStdString(recipe.generator)},
            {"easiest", recipe.easiest},
            {"hardest", recipe.hardest},
            {"seed", static_cast<qint64>(recipe.seed)}};
}

BookRecipe recipeFrom(const Fields& fields)
{
    BookRecipe recipe;
    fields.read("count", recipe.count, 1, mostPuzzlesInBook);
    fields.read("shapes", recipe.silhouettes, silhouetteFrom);
    fields.read("grids", recipe.grids, gridFrom);
    fields.read("generator", recipe.generator);
    fields.read("easiest", recipe.easiest, leastTargetDifficulty, BookRecipe::hardestAllowed);
    fields.read("hardest", recipe.hardest, leastTargetDifficulty, BookRecipe::hardestAllowed);
    fields.read("seed", recipe.seed, 0, maxSeed);
    return recipe;
}

QJsonObject jsonOf(const Puzzle& puzzle)
{
    QJsonObject json{
        {"file", QString::fromStdString(nativeFormatOf(kindOf(*puzzle.content)).write(*puzzle.content))}};
    if (!puzzle.fileName.empty())
        json["name"] = QString::fromStdString(puzzle.fileName);
    if (const auto& design = puzzle.design)
        json["design"] = QJsonObject{{"shape", QString::fromStdString(design->silhouette)},
                                     {"grid", idOf(design->grid)},
                                     {"difficulty", design->target}};
    return json;
}

Puzzle puzzleFrom(const Fields& fields, const std::stop_token& stop)
{
    std::vector<Puzzle> found = puzzlesIn(
        readBytes(fields["file"].toString().toUtf8(), {.importing = Importing::Nothing}).content, stop);
    if (found.size() != 1)
        throw Error(phrase("Book", "It must be one maze or one level."));
    fields.read("name", found.front().fileName);
    if (!fields["design"].isUndefined()) {
        const Fields design(fields["design"], "design");
        found.front().design = {silhouetteFrom(design["shape"]), gridFrom(design["grid"]),
                                leastTargetDifficulty};
        design.read("difficulty", found.front().design->target, leastTargetDifficulty,
                    BookRecipe::hardestAllowed);
    }
    return found.front();
}

Book bookFrom(const QByteArray& bytes, const std::stop_token& stop)
{
    const QByteArray text = QByteArray::fromStdString(decodeText(bytes));
    QJsonParseError fault;
    const Fields fields(QJsonDocument::fromJson(text, &fault).object(), "");
    if (fault.error != QJsonParseError::NoError)
        throw Error::atLine(text.left(fault.offset).count('\n') + 1,
                            {.text = fault.errorString().toStdString()});
    if (fields["gridwright_book"].toInt() < 1 || !fields["puzzles"].isArray())
        throw Error(phrase("Book", "It is not the plan of a book."));
    if (fields["gridwright_book"].toInt() > version)
        throw Error(phrase("Book", "This plan is in a newer format. Open it with a newer Gridwright."));

    Book book{.pages = pagesFrom({fields["pages"], "pages"}),
              .recipe = recipeFrom({fields["recipe"], "recipe"})};
    fields.read("title", book.title);
    fields.read("author", book.author);
    fields.read("bands", book.showsBands);
    fields.read("seeds", book.showsSeeds);
    for (const QJsonValue each : fields["puzzles"].toArray()) {
        try {
            book.puzzles.push_back(puzzleFrom({each, "puzzles"}, stop));
        } catch (const Error& error) {
            throw Error(
                phrase("Book", "Puzzle %1: %2").arg(std::ssize(book.puzzles) + 1).arg(error.message()));
        }
        requireFitInBook(book.puzzles);
    }
    return book;
}

} // namespace
} // namespace book_file

bool isBookFile(const QString& path)
{
    return path.endsWith(".book", Qt::CaseInsensitive);
}

std::string bookFileOf(const Book& book)
{
    QJsonArray puzzles;
    for (const Puzzle& puzzle : book.puzzles)
        puzzles.append(book_file::jsonOf(puzzle));
    return QJsonDocument({{"gridwright_book", book_file::version},
                          {"title", QString::fromStdString(book.title)},
                          {"author", QString::fromStdString(book.author)},
                          {"bands", book.showsBands},
                          {"seeds", book.showsSeeds},
                          {"pages", book_file::jsonOf(book.pages)},
                          {"recipe", book_file::jsonOf(book.recipe)},
                          {"puzzles", puzzles}})
        .toJson()
        .toStdString();
}

Book readBookFile(const QString& path, const std::stop_token& stop)
{
    const QByteArray bytes = readWholeFile(path);
    try {
        return book_file::bookFrom(bytes, stop);
    } catch (const Error& error) {
        throw Error(inFile(path, error.message()));
    }
}

} // namespace gridwright
