// A book on A4 pages, with a linked list of its chapters. Cairo and Pango set it, so it needs no display.
#pragma once

#include "viewer/text/rulebook/book.h"

namespace acies {

/// The file's bytes. Throws std::runtime_error if Cairo fails.
std::string pdfOf(const Book &book);

} // namespace acies
