#pragma once

#include "editor/widgets/live_text.h"

#include <QListWidget>

namespace gridwright {

// A list of edits. Pointing at one previews it, and a click applies it.
class PreviewList : public QWidget {
    Q_OBJECT

public:
    PreviewList(const char* name, const LiveText& accessibleName);

    void setTexts(const QStringList& texts);
    // -1 for none.
    int previewed() const { return m_previewed; }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void previewChanged();
    void chosen(int row);

private:
    void preview(int row);

    QListWidget* m_list;
    int m_previewed = -1;
};

} // namespace gridwright
