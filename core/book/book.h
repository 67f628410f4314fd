#pragma once

#include "core/book/page_setup.h"
#include "core/book/silhouettes.h"
#include "core/formats/recognition.h"

#include <mutex>

namespace gridwright {

inline constexpr int mostPuzzlesInBook = 1000;

// What a maze of a book was made to, and can be made to again.
struct MazeDesign {
    std::string silhouette;
    Shape grid;
    int target;

    friend bool operator==(const MazeDesign&, const MazeDesign&) = default;
};

// The search for a level's answer can take seconds, so the copies of a puzzle share its result.
struct KnownAnswer {
    std::mutex mutex;
    bool wasSought = false;
    std::optional<Solution> solution;
};

struct Puzzle {
    // Rates a maze. A collection must hold one level.
    static Puzzle of(Content content, const std::stop_token& stop = {});

    // Each is null for the other kind.
    const Maze* maze() const { return std::get_if<Maze>(content.get()); }
    const Level* level() const;
    const std::string& title() const { return maze() ? maze()->title : level()->title; }

    std::shared_ptr<const Content> content;
    std::optional<int> difficulty = {};    // Only a maze with a route has one.
    std::optional<MazeDesign> design = {}; // Empty for the user's own.
    std::string fileName = {};             // That it came from. It is shown in the list, and never printed.
    std::shared_ptr<KnownAnswer> answer = std::make_shared<KnownAnswer>();
};

// So many mazes, in these shapes and grids by turns, each a like share harder than the last.
struct BookRecipe {
    static constexpr int hardestAllowed = 5000;

    int count = 30;
    std::vector<std::string> silhouettes = {"rectangle", "circle", "heart", "star", "house"};
    std::vector<Shape> grids = {Shape::Square, Shape::Hex};
    std::string generator = "backtracker";
    int easiest = 60;
    int hardest = 500;
    std::uint64_t seed = 1;

    friend bool operator==(const BookRecipe&, const BookRecipe&) = default;
};

struct Book {
    std::string title = {};
    std::string author = {};
    PageSetup pages = {};
    bool showsBands = true;
    bool showsSeeds = false;
    BookRecipe recipe = {};
    std::vector<Puzzle> puzzles = {};
};

// Those that suit every grid and shape.
std::vector<const Generator*> bookGenerators();

// In order of difficulty. Throws if the recipe cannot be followed, and throws Cancelled after a stop request.
std::vector<Puzzle> puzzlesFrom(const BookRecipe& recipe, const std::stop_token& stop,
                                const Progress& onProgress = {});

// Another maze of the same kind and difficulty. Throws for a Sokoban level.
Puzzle rerolled(const Puzzle& puzzle, const std::stop_token& stop);

struct LoadedPuzzles {
    std::vector<Puzzle> puzzles;
    std::vector<Message> warnings;
    std::vector<InputFile> inputs;
};

// The maze, or each level.
std::vector<Puzzle> puzzlesIn(Content content, const std::stop_token& stop);
// From files, and from the files in folders. What cannot be read in a folder is left out, with a warning.
LoadedPuzzles readPuzzles(const QStringList& paths, const ReadOptions& options, const std::stop_token& stop);

// Puzzles without a difficulty come last, in the order that they had.
void sortByDifficulty(std::vector<Puzzle>& puzzles);

// A sentence for each puzzle that cannot be played, repeats another, or is far from the difficulty asked for.
std::vector<Message> flawsOf(std::span<const Puzzle> puzzles);

// Throws if there are too many, or too many cells in all.
void requireFitInBook(std::span<const Puzzle> puzzles);

} // namespace gridwright
