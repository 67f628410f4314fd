#pragma once

#include "editor/sokoban_design/solvability_check.h"

#include <QWidget>

class QListWidget;

namespace gridwright {

// Every state of the current level that was found solvable, the newest first. A click returns to one.
class VersionList : public QWidget {
    Q_OBJECT

public:
    VersionList(SokobanDocument& document, SolvabilityCheck& check);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Version {
        int number;
        std::shared_ptr<const Board> board;
        Solution solution;
        std::optional<Rating> rating = {};
    };

    void record();
    void fill();
    void returnTo(int row);

    SokobanDocument& m_document;
    SolvabilityCheck& m_check;
    std::map<LevelId, std::deque<Version>> m_versions;
    QListWidget* m_list;
};

} // namespace gridwright
