#pragma once

#include "app/gui/page.h"

namespace gridwright {

class SokobanDocument;
class SokobanWatchMode;
class SolvabilityCheck;

class SokobanPage : public Page {
    Q_OBJECT

public:
    explicit SokobanPage(std::unique_ptr<Document> sokobanDocument);

    QList<QAction*> levelActions() const override;
    QString status() const override;
    void testSolvability() override;
    void cancel() override;

private:
    void addLevelActions();
    void followCheck();

    SokobanDocument& m_levels;
    SolvabilityCheck* m_check;
    SokobanWatchMode* m_watch = nullptr;
    QList<QAction*> m_levelActions;
};

} // namespace gridwright
