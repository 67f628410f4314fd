#include "editor/sokoban_design/preview_list.h"

#include "editor/widgets/controls.h"

#include <QEvent>

namespace gridwright {

PreviewList::PreviewList(const char* name, const LiveText& accessibleName)
    : m_list(makeList(name, accessibleName))
{
    m_list->setUniformItemSizes(false);
    m_list->setMouseTracking(true);
    m_list->installEventFilter(this);
    makeSectionLayout(this)->addWidget(m_list);
    connect(m_list, &QListWidget::entered, this, [this](const QModelIndex& index) { preview(index.row()); });
    connect(m_list, &QListWidget::currentRowChanged, this, &PreviewList::preview);
    connect(m_list, &QListWidget::viewportEntered, this, [this] { preview(-1); });
    onChoosing(*m_list, [this](int row) { emit chosen(row); });
}

void PreviewList::setTexts(const QStringList& texts)
{
    if (texts.size() < m_list->count()) {
        preview(-1);
        m_list->clear();
    }
    for (int row = 0; row < texts.size(); ++row) {
        if (row == m_list->count())
            m_list->addItem(texts[row]);
        m_list->item(row)->setText(texts[row]);
    }
}

bool PreviewList::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        preview(-1);
    return QWidget::eventFilter(watched, event);
}

void PreviewList::preview(int row)
{
    if (std::exchange(m_previewed, row) != row)
        emit previewChanged();
}

} // namespace gridwright
