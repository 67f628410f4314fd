#pragma once

#include "editor/document/sokoban_document.h"
#include "editor/draw/tool.h"

namespace gridwright {

// Moves the piece that a stroke begins on. A mere click, and any other stroke, paints with `paintTool`.
// `movable` has the kinds of piece that it may take, of which the top one goes first.
std::shared_ptr<Tool> withPieceDrag(SokobanDocument& document, std::shared_ptr<PaintTool> paintTool,
                                    Square movable);

} // namespace gridwright
