#include "editor/workbench/level_strip.h"

#include "editor/render/sokoban_painter.h"
#include "editor/widgets/controls.h"

#include <QCache>
#include <QCoreApplication>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace gridwright {
namespace {

constexpr QSize cardSize(92, 78);
constexpr QSize pictureSize(80, 52);

class LevelModel : public QAbstractListModel {
public:
    LevelModel(const SokobanDocument& document, QObject* parent)
        : QAbstractListModel(parent), m_document(document)
    {
        const auto touchCurrent = [this] {
            emit dataChanged(index(m_document.currentIndex()), index(m_document.currentIndex()));
        };
        connect(&document, &Document::boardChanged, this, touchCurrent);
        connect(&document, &Document::detailsChanged, this, touchCurrent);
        connect(&document, &SokobanDocument::levelCountChanged, this, [this] {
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
};

class LevelDelegate : public QStyledItemDelegate {
public:
    LevelDelegate(const SokobanDocument& document, QObject* parent)
        : QStyledItemDelegate(parent), m_document(document)
    {
        connect(&document, &Document::boardChanged, this,
                [this] { m_pictures.remove(m_document.currentIndex()); });
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return cardSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (index.row() == m_document.currentIndex()) {
            painter->setPen(option.palette.highlight().color());
            painter->setBrush(option.palette.alternateBase());
            painter->drawRoundedRect(QRectF(option.rect).adjusted(2.5, 3.5, -2.5, -0.5), 6, 6);
        }
        const QRect picture(option.rect.topLeft() + QPoint(6, 6), pictureSize);
        painter->drawImage(picture, pictureOfLevel(index.row(), painter->device()->devicePixelRatio(),
                                                   themeFor(option.palette)));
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
        if (std::exchange(m_theme, &theme) != &theme)
            m_pictures.clear();
        if (!m_pictures.contains(level)) {
            SokobanPainter painter;
            painter.show(m_document.collection().levels[level].board);
            m_pictures.insert(level, new QImage(pictureOf(painter, pictureSize * ratio, theme)));
        }
        return *m_pictures.object(level);
    }

    const SokobanDocument& m_document;
    mutable QCache<int, QImage> m_pictures;
    mutable const Theme* m_theme = nullptr;
};

} // namespace

LevelStrip::LevelStrip(SokobanDocument& document)
{
    setObjectName("levelStrip");
    setAccessibleName(tr("Levels"));
    setModel(new LevelModel(document, this));
    setItemDelegate(new LevelDelegate(document, this));
    setFlow(LeftToRight);
    setUniformItemSizes(true);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setFixedHeight(cardSize.height() + horizontalScrollBar()->sizeHint().height() + 4);

    const auto showCurrent = [this, &document] {
        setCurrentIndex(model()->index(document.currentIndex(), 0));
        setHidden(document.levelCount() == 1);
    };
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [&document](const QModelIndex& index) { document.setCurrentIndex(index.row()); });
    connect(&document, &SokobanDocument::currentLevelChanged, this, showCurrent);
    setCurrentIndex(model()->index(0, 0));
    if (document.levelCount() == 1)
        hide();
}

void LevelStrip::wheelEvent(QWheelEvent* event)
{
    QCoreApplication::sendEvent(horizontalScrollBar(), event);
    event->accept();
}

} // namespace gridwright
