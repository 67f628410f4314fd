#pragma once

#include "editor/document/sokoban_document.h"

#include <QListView>

namespace gridwright {

// Chooses among a collection's levels by their pictures. Only those in sight are ever painted.
class LevelStrip : public QListView {
    Q_OBJECT

public:
    explicit LevelStrip(SokobanDocument& document);

protected:
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace gridwright
