#pragma once

#include "editor/canvas/annotation.h"
#include "editor/sokoban_design/solvability_check.h"

#include <QWidget>

namespace gridwright {

class AuditView;

// The Draw panel's part for Sokoban: the live verdict, and below it the audit, the versions or the notes.
class DesignPanel : public QWidget {
    Q_OBJECT

public:
    DesignPanel(SokobanDocument& document, SolvabilityCheck& check);

    void suggestFix();

signals:
    void annotationChanged(const gridwright::Annotation& annotation);

private:
    AuditView* m_audit;
    QAction* m_showAudit = nullptr;
};

} // namespace gridwright
