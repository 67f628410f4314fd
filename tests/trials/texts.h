#pragma once

#include "core/import/ambiguous.h"
#include "core/import/hints.h"

#include <QStringList>

// Mazes and levels as other programs type them.
namespace gridwright::test::texts {

inline constexpr std::string_view lane = "#######|#S..#.#|###.#.#|#...#.#|#.###.#|#....G#|#######";
inline constexpr std::string_view shed = "#######|#--#--#|#-$--.#|#.*$--#|#--@--#|#######";

// `rows` with each of `from` replaced by the symbol in its place in `to`, and with these between and round
// them.
QByteArray respelt(std::string_view rows, const QString& from, const QStringList& to,
                   const QString& between = {}, const QString& before = {}, const QString& after = {});

Maze mazeIn(const QByteArray& text, const Hints& hints = {});
QString levelIn(const QByteArray& text, const Hints& hints = {});
std::optional<Ambiguous> doubtAbout(const QByteArray& text);
// The size and the fewest moves or pushes, as the tables in ../shared have them.
QString answerFor(const Content& content);

} // namespace gridwright::test::texts
