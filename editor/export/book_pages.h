#pragma once

#include "core/book/book.h"
#include "editor/export/worksheet.h"

namespace gridwright {

// In black and grey, as books are printed. It refers to the book.
Worksheet pagesOf(const Book& book);

} // namespace gridwright
