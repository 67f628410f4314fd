#pragma once

#include "core/designer/audit.h"
#include "editor/canvas/annotation.h"
#include "editor/sokoban_design/solvability_check.h"
#include "editor/widgets/settings.h"

#include <QWidget>

class QCheckBox;

namespace gridwright {

class FixList;
class PlayerRecord;
class WhyView;

// What follows from the verdict: what a solvable level could do without, or how to mend one that is not.
class AuditView : public QWidget {
    Q_OBJECT

public:
    AuditView(SokobanDocument& document, SolvabilityCheck& check, PlayerRecord& record);

    FixList& fixes() const { return *m_fixes; }
    Annotation annotation() const;

signals:
    void annotationChanged();

private:
    QCheckBox* makeFinding(const char* name, Setting<bool> setting, Marker marker, const Message& help,
                           bool isUsuallyShown);
    void followCheck();
    void wallOff();

    SokobanDocument& m_document;
    const SolvabilityCheck& m_check;
    Audit m_audit;
    FixList* m_fixes;
    QCheckBox* m_idle;
    QCheckBox* m_spare;
    QCheckBox* m_dead;
    QPushButton* m_wallOff;
    QPushButton* m_keep;
    WhyView* m_why;
};

} // namespace gridwright
