#pragma once

#include "app/cli/arguments.h"
#include "core/formats/recognition.h"

// The options that say how files are read and written, which several commands share.
namespace gridwright::cli {

Option jsonOption();
Option levelsOption();
Option formatOption();

// `options`, followed by those that readInput() obeys.
std::vector<Option> withReadingOptions(std::vector<Option> options);

// The file or folder that the first operand names. Its warnings have been printed.
Loaded readInput(const Arguments& arguments);

// Indices from 0, ascending and without repeats. All of them unless --levels is given.
std::vector<std::size_t> chosenLevels(const Arguments& arguments, const Content& content);

// A file to write. Making one checks what it can, so that a mistake is refused before the long work.
class Destination {
public:
    Destination(const Arguments& arguments, QString path, Kind kind);

    // From -o or --output.
    static std::optional<Destination> fromOption(const Arguments& arguments, Kind kind);

    bool isStandardOutput() const { return m_path == "-"; }
    void write(const Content& content) const;

    // On standard error.
    void warnOfLosses(const Content& content) const;

private:
    QString m_path;
    const Format* m_format = nullptr;
};

} // namespace gridwright::cli
