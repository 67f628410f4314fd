#pragma once

#include "editor/canvas/annotation.h"
#include "editor/sokoban_design/solvability_check.h"

#include <QWidget>

namespace gridwright {

class AuditView;
class PlayerRecord;
class SquareLocks;
class WhatIfView;

// The Draw panel's part for Sokoban: the live verdict, and below it the audit, the what-if map, the versions
// or the notes.
class DesignPanel : public QWidget {
    Q_OBJECT

public:
    DesignPanel(SokobanDocument& document, SolvabilityCheck& check, PlayerRecord& record, SquareLocks& locks);

    void suggestFix();
    void showWhatIf();

signals:
    void annotationChanged(const gridwright::Annotation& annotation);

private:
    AuditView* m_audit;
    WhatIfView* m_whatIf;
    QAction* m_showWhatIf = nullptr;
    QAction* m_showAudit = nullptr;
};

} // namespace gridwright
