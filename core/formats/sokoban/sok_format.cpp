#include "core/base/error.h"
#include "core/formats/recognition.h"
#include "core/formats/sokoban/sok_lines.h"
#include "core/formats/sokoban/sok_reader.h"
#include "core/formats/sokoban/sok_writer.h"

// The grammar that .sok, .xsb and .txt files share.
namespace gridwright {

namespace sok_format {
namespace {

using namespace sok;

// Empty if it is not even read as that many Sokoban levels.
std::optional<Collection> reread(const std::string& text, std::size_t levelCount)
{
    try {
        Loaded loaded = readBytes(QByteArray::fromRawData(text.data(), std::ssize(text)));
        if (loaded.format == &nativeFormatOf(Kind::Sokoban) &&
            std::get<Collection>(loaded.content).levels.size() == levelCount)
            return std::get<Collection>(std::move(loaded.content));
    } catch (const Error&) {
        return std::nullopt;
    }
    return std::nullopt;
}

// Reuses less wherever the text was not read as it was meant. A neighbour's lines may be to blame.
void retreat(ReusePlan& plan, const Collection& meant, const Collection& read)
{
    const auto headerOf = [](const Collection& each) {
        return std::tie(each.title, each.author, each.notes, each.remarks);
    };
    plan.header = plan.header && headerOf(meant) == headerOf(read);
    for (std::size_t index = 0; index < plan.levels.size(); ++index) {
        Reuse& reuse = plan.levels[index];
        if (meant.levels[index] == read.levels[index])
            continue;
        if (reuse == Reuse::None && index + 1 < plan.levels.size())
            plan.levels[index + 1] = Reuse::None;
        reuse = reuse == Reuse::All ? Reuse::Above : Reuse::None;
    }
}

// Whether an edit has outdated the old wording is told by reading the text back.
std::string write(const Content& content)
{
    Collection collection = std::get<Collection>(content);
    std::ranges::for_each(collection.levels, correctRecordTitles);

    ReusePlan plan{collection.wording.isKnown, {}};
    for (const Level& level : collection.levels)
        plan.levels.push_back(level.wording.isKnown ? Reuse::All : Reuse::None);
    const ReusePlan afresh{false, std::vector(plan.levels.size(), Reuse::None)};
    constexpr int mostAttempts = 4;
    for (int attempt = 0; attempt < mostAttempts && (plan.header || plan.levels != afresh.levels);
         ++attempt) {
        std::string text = textOf(collection, plan);
        const std::optional<Collection> read = reread(text, collection.levels.size());
        if (!read)
            break;
        if (*read == collection)
            return text;
        retreat(plan, collection, *read);
    }
    return textOf(collection, afresh);
}

} // namespace
} // namespace sok_format

Format sokFormat()
{
    return {.id = "sok",
            .kind = Kind::Sokoban,
            .name = phrase("Files", "Sokoban collection"),
            .extensions = {".sok", ".xsb", ".txt"},
            .recognises = sok::holdsSokoban,
            .read = [](Source& source) -> Content { return sok::readCollection(source); },
            .write = sok_format::write};
}

} // namespace gridwright
