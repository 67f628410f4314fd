#pragma once

#include <QSettings>

namespace gridwright {

// One value that is kept from one start of the program to the next.
template <typename T>
struct Setting {
    const char* key;

    // `usual` stands in for a value that is missing or damaged.
    T value(const T& usual = {}) const
    {
        QVariant stored = QSettings().value(key);
        return stored.convert(QMetaType::fromType<T>()) ? stored.value<T>() : usual;
    }

    void set(const T& value) const { QSettings().setValue(key, value); }
};

// Every setting. A released key keeps its name and its meaning. A choice from a list is kept as its place
// there, unless the type is QString, so such a list may only grow at its end.
namespace settings {

inline constexpr Setting<QString> language{"appearance/language"};
inline constexpr Setting<QString> colourScheme{"appearance/scheme"};
inline constexpr Setting<QString> skinPath{"appearance/skin"};
inline constexpr Setting<int> skinColumns{"appearance/skinColumns"}; // 0 leaves it to the picture.

inline constexpr Setting<bool> marksDeadSquares{"audit/deadSquares"};
inline constexpr Setting<bool> marksIdleBoxes{"audit/idleBoxes"};
inline constexpr Setting<bool> marksSpareFloor{"audit/spareFloor"};

inline constexpr Setting<int> checkSeconds{"check/seconds"};
inline constexpr Setting<int> checkSecondsForEach{"check/secondsForEach"};

inline constexpr Setting<bool> automaticWalls{"draw/automaticWalls"};
inline constexpr Setting<int> terrainCost{"draw/terrainCost"};

inline constexpr Setting<int> exportCellSize{"export/cellSize"};
inline constexpr Setting<int> exportEnds{"export/ends"};
inline constexpr Setting<QString> exportKind{"export/kind"};
inline constexpr Setting<int> exportLevelLook{"export/levelLook"};
inline constexpr Setting<int> exportPaper{"export/paper"};
inline constexpr Setting<int> exportPerPage{"export/perPage"};
inline constexpr Setting<bool> exportSolution{"export/solution"};
inline constexpr Setting<QString> exportTileset{"export/tileset"};
inline constexpr Setting<int> exportWallWidth{"export/wallWidth"};

inline constexpr Setting<int> modelStyle{"export/modelStyle"};
inline constexpr Setting<bool> showsRouteInModel{"model/route"};
inline constexpr Setting<QString> tileFolder{"model/tileFolder"};
inline constexpr Setting<double> wallHeight{"model/wallHeight"};
inline constexpr Setting<double> wallThickness{"model/wallThickness"};

inline constexpr Setting<QVariantMap> fileEncodings{
    "files/encodings"}; // By path: the encoding, and the file's stamp.
inline constexpr Setting<QStringList> recentFiles{"files/recent"}; // The newest first.

// The latest first. Each is a list of a path, a level from 0, and a ModeId.
inline constexpr Setting<QVariantList> lastPlaces{"files/places"};
inline constexpr Setting<QVariantList> lastGame{"play/last"}; // A path and a level.
inline constexpr Setting<int> generatedBoxes{"generate/boxes"};
inline constexpr Setting<int> generatedDifficulty{"generate/difficulty"};

// For each labelled screenshot, the latest first: a list of each tile's role, and then its look.
inline constexpr Setting<QVariantList> knownGames{"import/games"};
inline constexpr Setting<bool> followsPlayers{"play/camera"};
inline constexpr Setting<bool> fog{"play/fog"};
// A group. Each key is a hash of a course, and its value the best time in seconds.
inline constexpr const char* marbleTimes = "marbleTimes";
inline constexpr Setting<bool> warnsWhenLost{"play/warnWhenLost"};

// The user's own algorithms. Each is a list of its ProgramKind, file, command and folder.
inline constexpr Setting<QVariantList> programs{"watch/programs"};
inline constexpr Setting<bool> skipsBacktracking{"watch/skipBacktracking"};
// In per cent of the usual size in the window, and of the usual size in Present.
inline constexpr Setting<int> lessonTextSize{"watch/textSize"};
inline constexpr Setting<int> presentedTextSize{"watch/presentedTextSize"};

inline constexpr Setting<QByteArray> windowGeometry{"window/geometry"};
inline constexpr Setting<int> sidePanelWidth{"window/sidePanel"};

} // namespace settings

} // namespace gridwright
