#include "editor/sokoban_design/design_panel.h"

#include "editor/sokoban_design/audit_view.h"
#include "editor/sokoban_design/fix_list.h"
#include "editor/sokoban_design/notes_form.h"
#include "editor/sokoban_design/verdict_panel.h"
#include "editor/sokoban_design/version_list.h"
#include "editor/sokoban_design/what_if_view.h"
#include "editor/widgets/controls.h"

#include <QActionGroup>

namespace gridwright {

DesignPanel::DesignPanel(SokobanDocument& document, SolvabilityCheck& check, PlayerRecord& record,
                         SquareLocks& locks)
    : m_audit(new AuditView(document, check, record)), m_whatIf(new WhatIfView(document, check, locks))
{
    auto* subjects = new QActionGroup(this);
    QList<QWidget*> views;
    const auto add = [&](QAction* action, QWidget* view) {
        subjects->addAction(action)->setCheckable(true);
        connect(action, &QAction::toggled, view, &QWidget::setVisible);
        view->hide();
        views += view;
        return action;
    };
    m_showAudit =
        add(makeAction(this, "showAudit", TR("Audit"), TR("What could be mended or left out")), m_audit);
    m_showWhatIf = add(
        makeAction(this, "showWhatIf", TR("What If"), TR("Which edits make it harder, easier or unsolvable")),
        m_whatIf);
    add(makeAction(this, "showVersions", TR("Versions"), TR("Earlier solvable states of this level")),
        new VersionList(document, check));
    add(makeAction(this, "showNotes", TR("Notes"),
                   TR("Notes on the level, and the collection's title and author")),
        new NotesForm(document));

    QVBoxLayout* layout = makeSectionLayout(this);
    layout->addWidget(new VerdictPanel(check, VerdictPanel::Detail::Brief));
    layout->addWidget(makeSegments(subjects->actions()));
    for (QWidget* view : views)
        layout->addWidget(view, 1);
    m_showAudit->setChecked(true);

    const auto annotate = [this] {
        emit annotationChanged(m_showWhatIf->isChecked() ? m_whatIf->annotation() : m_audit->annotation());
    };
    connect(m_audit, &AuditView::annotationChanged, this, annotate);
    connect(m_whatIf, &WhatIfView::annotationChanged, this, annotate);
    connect(m_showWhatIf, &QAction::toggled, this, annotate);
}

void DesignPanel::showWhatIf()
{
    m_showWhatIf->setChecked(true);
}

void DesignPanel::suggestFix()
{
    m_showAudit->setChecked(true);
    m_audit->fixes().start();
}

} // namespace gridwright
