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

ReadOptions readOptionsFrom(const Arguments& arguments);
Message withEncodingAdvice(const Message& problem);

// The file or folder that the first operand names. Its warnings have been printed.
Loaded readInput(const Arguments& arguments);

// Indices from 0, ascending and without repeats. All of them unless --levels is given.
std::vector<std::size_t> chosenLevels(const Arguments& arguments, const Content& content);

} // namespace gridwright::cli
