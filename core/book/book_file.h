#pragma once

#include "core/book/book.h"

// A book's plan: JSON that holds every puzzle whole, so that it opens the same whatever becomes of the files
// and the generators that they came from. docs/formats.md describes it.
namespace gridwright {

bool isBookFile(const QString& path);

std::string bookFileOf(const Book& book);

// Throws an Error that gives the file's name and the cause.
Book readBookFile(const QString& path, const std::stop_token& stop = {});

} // namespace gridwright
