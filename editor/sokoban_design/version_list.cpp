#include "editor/sokoban_design/version_list.h"

#include "core/i18n/translation.h"
#include "editor/render/sokoban_painter.h"
#include "editor/widgets/controls.h"

#include <QListWidget>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>

namespace gridwright {

namespace {

constexpr std::size_t mostVersions = 200;
constexpr std::size_t mostSquares = 20'000'000; // Of all the versions of one level.
constexpr QSize pictureSize(44, 32);

// A row holds its own board, because the view may still measure it after the current level has changed.
constexpr int boardRole = Qt::UserRole;

// Paints a picture only when its row comes into sight.
class PicturingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        SokobanPainter painter;
        painter.show(*index.data(boardRole).value<std::shared_ptr<const Board>>());
        option->icon = QPixmap::fromImage(pictureOf(painter, pictureSize * 2, themeFor(option->palette)));
        option->decorationSize = pictureSize;
        option->features |= QStyleOptionViewItem::HasDecoration;
    }
};

} // namespace

VersionList::VersionList(SokobanDocument& document, SolvabilityCheck& check)
    : m_document(document), m_check(check), m_list(makeList("versions", TR("Solvable versions")))
{
    setLiveToolTip(m_list, TR("Each solvable state of this level. Click one to return to it."));
    m_list->setItemDelegate(new PicturingDelegate(this));
    makeSectionLayout(this)->addWidget(m_list);
    onChoosing(*m_list, [this](int row) { returnTo(row); });
    connect(&check, &SolvabilityCheck::stateChanged, this, &VersionList::record);
    connect(&check, &SolvabilityCheck::studied, this, &VersionList::record);
    connect(&document, &SokobanDocument::currentLevelChanged, this, &VersionList::fill);
    onLanguageChange(this, [this] { fill(); });
}

void VersionList::showEvent(QShowEvent* event)
{
    fill();
    QWidget::showEvent(event);
}

void VersionList::record()
{
    if (const Solution* solution = m_check.solution()) {
        std::deque<Version>& versions = m_versions[m_document.currentId()];
        const auto known =
            std::ranges::find(versions, m_document.board(),
                              [](const Version& version) -> const Board& { return *version.board; });
        if (known == versions.end())
            versions.push_front({versions.empty() ? 1 : versions.front().number + 1,
                                 std::make_shared<const Board>(m_document.board()), *solution,
                                 m_check.rating()});
        else
            *known = {known->number, known->board,
                      isBetter(*solution, known->solution, Objective::FewestPushes) ? *solution
                                                                                    : known->solution,
                      m_check.rating() ? m_check.rating() : known->rating};
        if (versions.size() > std::min(mostVersions, mostSquares / m_document.boardSize().area()))
            versions.pop_back();
    }
    fill();
}

void VersionList::fill()
{
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    if (!isVisible())
        return;
    for (const Version& version : m_versions[m_document.currentId()]) {
        auto* row =
            new QListWidgetItem(tr("%1: %2").arg(version.number).arg(translated(countsOf(version.solution))));
        row->setText(row->text() + '\n' +
                     (version.rating ? translated(version.rating->summary()) : QString()));
        row->setToolTip(version.rating ? translated(version.rating->partsText()) : QString());
        row->setData(boardRole, QVariant::fromValue(version.board));
        m_list->addItem(row);
        if (*version.board == m_document.board())
            m_list->setCurrentRow(m_list->count() - 1);
    }
    m_list->verticalScrollBar()->setValue(scrolled);
}

void VersionList::returnTo(int row)
{
    const Version version = m_versions[m_document.currentId()].at(row);
    m_check.expect(version.solution);
    m_document.replaceBoard(*version.board, tr("Return to Version %1").arg(version.number));
}

} // namespace gridwright
