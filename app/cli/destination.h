#pragma once

#include "app/cli/arguments.h"
#include "core/formats/save_target.h"

namespace gridwright::cli {

// A file to write, or standard output. Making one checks what it can, so that a mistake is refused before the
// long work.
class Destination {
public:
    // `inputs` are the files that the content came from.
    Destination(const Arguments& arguments, const QString& path, Kind kind,
                std::span<const InputFile> inputs = {});
    // From -o or --output.
    static std::optional<Destination> fromOption(const Arguments& arguments, Kind kind,
                                                 std::span<const InputFile> inputs = {});

    bool isStandardOutput() const { return !m_target; }
    const Format& format() const { return *m_format; }

    // Says on standard error what the format drops. Throws if an input file would lose it.
    void checkLosses(const Content& content) const;
    // The same for solutions that are yet to be found.
    void checkLossesWithSolutions(Collection collection) const;

    // The file as it is now, if it is an input that has changed since and can be read in full. It may then be
    // replaced.
    std::optional<Collection> takeChangedInput(const ReadOptions& options);
    // A file that has changed meanwhile stays. The content goes beside it, and that is thrown as an Error.
    void write(const Content& content) const;

private:
    void requireInputKeptWhole(const Content& content) const;

    std::optional<SaveTarget> m_target;
    const Format* m_format = nullptr;
};

} // namespace gridwright::cli
