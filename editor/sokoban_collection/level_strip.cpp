#include "editor/sokoban_collection/level_strip.h"

#include "editor/document/player_record.h"
#include "editor/render/sokoban_painter.h"
#include "editor/sokoban_collection/row_selection.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QApplication>
#include <QCache>
#include <QCoreApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QWheelEvent>

#include <numeric>

namespace gridwright {
namespace {

constexpr QSize cardSize(108, 78);
constexpr QSize pictureSize(96, 52);

class LevelModel : public QAbstractListModel {
public:
    LevelModel(const SokobanDocument& document, QObject* parent)
        : QAbstractListModel(parent), m_document(document)
    {
        const auto touchAll = [this] {
            m_solved.clear();
            m_won.clear();
            emit dataChanged(index(0), index(m_document.levelCount() - 1));
        };
        connect(&document, &SokobanDocument::recordsChanged, this, touchAll);
        connect(&ProgressStore::instance(), &ProgressStore::savedGamesChanged, this, touchAll);
        const auto touchCurrent = [this] {
            m_solved.erase(m_document.currentId());
            m_won.erase(m_document.currentId());
            emit dataChanged(index(m_document.currentIndex()), index(m_document.currentIndex()));
        };
        connect(&document, &Document::boardChanged, this, touchCurrent);
        connect(&document, &Document::detailsChanged, this, touchCurrent);
        connect(&document, &SokobanDocument::levelsRearranged, this, [this] {
            beginResetModel();
            endResetModel();
        });
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : m_document.levelCount();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (index.row() >= m_document.levelCount()) // Deleted, and the view has yet to hear of it.
            return {};
        if (role == LevelStrip::isSolvedRole) {
            const auto [entry, isNew] = m_solved.try_emplace(m_document.ids()[index.row()]);
            if (isNew)
                entry->second =
                    bestSolutionOf(m_document.collection().levels[index.row()], Objective::FewestPushes)
                        .has_value();
            return entry->second;
        }
        if (role == LevelStrip::isWonRole) {
            const auto [entry, isNew] = m_won.try_emplace(m_document.ids()[index.row()]);
            if (isNew && !m_document.isMidStroke())
                entry->second = PlayerRecord::bestWinOn(m_document.collection().levels[index.row()].board,
                                                        Objective::FewestPushes)
                                    .has_value();
            return entry->second;
        }
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QString number = QString::number(index.row() + 1);
        const QString title = QString::fromStdString(m_document.collection().levels[index.row()].title);
        if (role == Qt::ToolTipRole)
            return asPlainToolTip(LevelStrip::tr("Level %1 of %2").arg(number).arg(m_document.levelCount()) +
                                  (title.isEmpty() ? "" : '\n' + title));
        return title.isEmpty() ? number : title;
    }

private:
    const SokobanDocument& m_document;
    mutable std::map<LevelId, bool> m_solved;
    mutable std::map<LevelId, bool> m_won;
};

class LevelDelegate : public QStyledItemDelegate {
public:
    LevelDelegate(const SokobanDocument& document, QObject* parent)
        : QStyledItemDelegate(parent), m_document(document)
    {
        connect(&document, &Document::boardChanged, this,
                [this] { m_pictures.remove(m_document.currentId()); });
        connect(&document, &SokobanDocument::levelsReplaced, this, [this] { m_pictures.clear(); });
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return cardSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (const bool isCurrent = index.row() == m_document.currentIndex();
            isCurrent || option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(isCurrent ? option.palette.highlight().color() : Qt::transparent);
            painter->setBrush(option.palette.alternateBase());
            painter->drawRoundedRect(QRectF(option.rect).adjusted(2.5, 3.5, -2.5, -0.5), 6, 6);
        }
        const QRect picture(option.rect.topLeft() + QPoint(6, 6), pictureSize);
        painter->drawImage(picture, pictureOfLevel(index.row(), painter->device()->devicePixelRatio(),
                                                   themeFor(option.palette)));
        const auto badge = [&](int left, const QIcon& sign) {
            const QRect mark(left, picture.top(), 17, 17);
            painter->setPen(Qt::NoPen);
            painter->setBrush(option.palette.base());
            painter->drawEllipse(mark);
            sign.paint(painter, mark);
        };
        if (index.data(LevelStrip::isSolvedRole).toBool())
            badge(picture.right() - 15, icon("solved", themeFor(option.palette).good));
        if (index.data(LevelStrip::isWonRole).toBool())
            badge(picture.left(), icon("won", themeFor(option.palette).warning));
        const QRect caption = option.rect.adjusted(6, 6 + pictureSize.height(), -6, 0);
        painter->setPen(option.palette.text().color());
        painter->drawText(
            caption, Qt::AlignCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, caption.width()));
        painter->restore();
    }

private:
    QImage pictureOfLevel(int level, double ratio, const Theme& theme) const
    {
        if (const std::pair look(&theme, currentSkin()); std::exchange(m_look, look) != look)
            m_pictures.clear();
        const LevelId id = m_document.ids()[level];
        if (!m_pictures.contains(id)) {
            SokobanPainter painter;
            painter.show(m_document.collection().levels[level].board);
            m_pictures.insert(id, new QImage(pictureOf(painter, pictureSize * ratio, theme)));
        }
        return *m_pictures.object(id);
    }

    const SokobanDocument& m_document;
    mutable QCache<LevelId, QImage> m_pictures;
    mutable std::pair<const Theme*, std::shared_ptr<const Skin>> m_look;
};

} // namespace

LevelStrip::LevelStrip(SokobanDocument& document) : m_document(document)
{
    setObjectName("levelStrip");
    setLiveName(this, TR("Levels"));
    setModel(new LevelModel(document, this));
    setItemDelegate(new LevelDelegate(document, this));
    setFlow(LeftToRight);
    setSelectionMode(NoSelection); // The document holds the selection.
    setUniformItemSizes(true);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setFixedHeight(cardSize.height() + horizontalScrollBar()->sizeHint().height() + 4);

    connect(&document, &SokobanDocument::selectionChanged, this, &LevelStrip::showSelection);
    showSelection();
}

// A click with the right button keeps a selection, for the menu to work on.
void LevelStrip::mousePressEvent(QMouseEvent* event)
{
    const int row = indexAt(event->pos()).row();
    std::vector<int> chosen = m_document.selection();
    const bool isChosen = std::ranges::binary_search(chosen, row);
    if (row < 0 || (isChosen && event->button() == Qt::RightButton))
        return;
    const int anchor = m_document.currentIndex();
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        chosen.resize(std::abs(row - anchor) + 1);
        std::iota(chosen.begin(), chosen.end(), std::min(row, anchor));
    } else if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        chosen = {row};
    } else if (!isChosen) {
        chosen.push_back(row);
    } else if (chosen.size() > 1) {
        std::erase(chosen, row);
    }
    m_document.setCurrentIndex(std::ranges::count(chosen, row) > 0 ? row : chosen.front());
    m_document.select(chosen);
}

void LevelStrip::wheelEvent(QWheelEvent* event)
{
    QCoreApplication::sendEvent(horizontalScrollBar(), event);
    event->accept();
}

void LevelStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton) || event->modifiers() != Qt::NoModifier)
        return;
    const int under = (event->pos().x() + horizontalOffset()) / cardSize.width();
    m_dropRow = std::clamp(under, 0, m_document.levelCount() - 1);
    scrollTo(model()->index(*m_dropRow, 0));
    viewport()->update();
}

void LevelStrip::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (const auto row = std::exchange(m_dropRow, std::nullopt))
        m_document.moveLevel(m_document.currentIndex(), *row);
    viewport()->update();
}

void LevelStrip::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    scrollTo(currentIndex());
}

void LevelStrip::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (!m_dropRow || m_dropRow == m_document.currentIndex())
        return;
    const QRect card = visualRect(model()->index(*m_dropRow, 0));
    const int x = m_dropRow < m_document.currentIndex() ? card.left() : card.right() - 2;
    QPainter(viewport()).fillRect(x, card.top() + 4, 3, card.height() - 4, palette().highlight());
}

void LevelStrip::showSelection()
{
    selectionModel()->setCurrentIndex(model()->index(m_document.currentIndex(), 0),
                                      QItemSelectionModel::NoUpdate);
    selectionModel()->select(selectionOfRows(*model(), m_document.selection()),
                             QItemSelectionModel::ClearAndSelect);
}

} // namespace gridwright
