#include "editor/sokoban_design/audit_view.h"

#include "core/i18n/translation.h"
#include "editor/sokoban_design/fix_list.h"
#include "editor/sokoban_design/why_view.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/remembered.h"

#include <QCheckBox>

namespace gridwright {

AuditView::AuditView(SokobanDocument& document, SolvabilityCheck& check, PlayerRecord& record)
    : m_document(document),
      m_check(check),
      m_fixes(new FixList(document, check)),
      m_idle(makeFinding("idleBoxes", settings::marksIdleBoxes, Marker::Idle,
                         TR("Mark the boxes that this solution never moves"), true)),
      m_spare(makeFinding("spareFloor", settings::marksSpareFloor, Marker::Spare,
                          TR("Mark the floor that this solution never uses"), false)),
      m_dead(makeFinding("deadSquares", settings::marksDeadSquares, Marker::Dead,
                         TR("Mark the squares from which a box can reach no goal"), false)),
      m_wallOff(makeButton("wallOff", TR("Wall Off the Unused Floor"),
                           TR("The level stays solvable, and no shorter"))),
      m_keep(makeButton("keepFound", TR("Keep the Solution"),
                        TR("Store the solver's solution with the level, to be saved with it"))),
      m_why(new WhyView(document, check, record))
{
    m_wallOff->setProperty("compact", true);
    m_keep->setProperty("compact", true);
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(5);
    layout->addWidget(m_why);
    layout->addWidget(m_fixes, 1);
    addWidgets(*layout, {m_keep, m_idle, m_spare, m_dead, m_wallOff});
    layout->addStretch();

    connect(m_wallOff, &QPushButton::clicked, this, &AuditView::wallOff);
    connect(m_keep, &QPushButton::clicked, this,
            [this] { m_document.keepSolutions({{m_document.currentIndex(), *m_check.solution()}}); });
    connect(m_fixes, &FixList::previewChanged, this, &AuditView::annotationChanged);
    connect(m_why, &WhyView::annotationChanged, this, &AuditView::annotationChanged);
    connect(&check, &SolvabilityCheck::stateChanged, this, &AuditView::followCheck);
    connect(&document, &SokobanDocument::recordsChanged, this, &AuditView::followCheck);
    onLanguageChange(this, [this] { followCheck(); });
    followCheck();
}

Annotation AuditView::annotation() const
{
    if (const Fix* fix = m_fixes->previewed())
        return {.markers = {{Marker::Vacated, fix->from}, {Marker::Chosen, fix->to}},
                .preview = fix->appliedTo(m_document.board()).board(),
                .hasRulers = true};
    if (auto position = m_why->annotation())
        return *position;
    Annotation annotation{.blamed = m_check.blamed(), .hasRulers = m_fixes->hasFixes()};
    const auto mark = [&](const QCheckBox* choice, const std::vector<Point>& cells, Marker marker) {
        if (choice->isChecked())
            annotation.markers.merge(markersOn(cells, marker));
    };
    mark(m_idle, m_audit.idleBoxes, Marker::Idle);
    mark(m_spare, m_audit.spareFloor, Marker::Spare);
    mark(m_dead, m_audit.deadSquares, Marker::Dead);
    return annotation;
}

QCheckBox* AuditView::makeFinding(const char* name, Setting<bool> setting, Marker marker, const Message& help,
                                  bool isUsuallyShown)
{
    auto* choice = new QCheckBox;
    choice->setObjectName(name);
    setLiveToolTip(choice, help);
    choice->setFocusPolicy(Qt::TabFocus);
    choice->setIcon(QPixmap::fromImage(markerSprite(marker, 48, themeFor(palette()))));
    choice->setChecked(isUsuallyShown);
    remember(choice, setting);
    connect(choice, &QCheckBox::toggled, this, &AuditView::annotationChanged);
    return choice;
}

void AuditView::followCheck()
{
    const Solution* solution = m_check.solution();
    m_audit = solution ? auditOf(m_document.board(), *solution) : Audit();
    m_idle->setText(tr("Mark idle boxes (%L1)").arg(m_audit.idleBoxes.size()));
    m_spare->setText(tr("Mark unused floor (%L1)").arg(m_audit.spareFloor.size()));
    m_dead->setText(tr("Mark dead squares (%L1)").arg(m_audit.deadSquares.size()));
    m_keep->setVisible(m_check.isWorthKeeping());
    for (QCheckBox* choice : {m_idle, m_spare, m_dead})
        choice->setVisible(solution != nullptr);
    m_wallOff->setVisible(!m_audit.spareFloor.empty());
    m_fixes->setVisible(m_check.result() && m_check.result()->verdict == Verdict::Unsolvable);
    emit annotationChanged();
}

void AuditView::wallOff()
{
    Board board = m_document.board();
    for (const Point point : m_audit.spareFloor)
        board[point].wall = true;
    m_document.replaceBoard(std::move(board), tr("Wall Off"));
}

} // namespace gridwright
