#pragma once

#include "core/base/point.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace gridwright {

// Moves in LURD notation, of which the first `position` are made and the rest can be redone.
struct GameState {
    std::string moves = {};
    std::size_t position = 0;
    std::optional<Point> player = {}; // Where a pulling game began.

    friend bool operator==(const GameState&, const GameState&) = default;
};

// A win or a snapshot. Which of the two is never stored: only a replay can tell.
struct SavedGame {
    QString id = {};
    QString name = {}; // Empty until the user gives one.
    std::string moves = {};
    bool isSolvers = false;

    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

// What the user has done on one board. docs/formats.md describes its file.
struct LevelProgress {
    GameState game = {};
    GameState reverseGame = {};
    std::int64_t wins = 0;
    std::vector<SavedGame> saved = {};

    // In the place of the one with its id, or else at the end.
    void put(const SavedGame& entry);

    QByteArray toJson(const std::string& board) const;
    // Empty if it is damaged. Throws if a newer version wrote it.
    static std::optional<LevelProgress> fromJson(const QByteArray& bytes);

    friend bool operator==(const LevelProgress&, const LevelProgress&) = default;
};

} // namespace gridwright
