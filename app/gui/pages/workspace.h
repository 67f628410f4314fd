#pragma once

#include "app/gui/pages/page.h"

#include <QTabWidget>

namespace gridwright {

// The tabs: one page for each open document.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    Workspace();

    // Null when nothing is open.
    Page* currentPage() const { return qobject_cast<Page*>(currentWidget()); }
    QList<Page*> pages() const;

    Page& add(std::unique_ptr<Document> document);

    // A number is added to a name that is taken.
    Page& addUnsaved(std::unique_ptr<Document> document, const QString& name);
    Page& addUnsaved(Content content, const QString& name);

    Page& addBlankMaze(WallStyle style);
    Page& addBlankLevel();

    // Asks nothing, and stops the page's workers.
    void remove(Page& page);

signals:
    void pageAdded(gridwright::Page& page);
    void closeRequested(gridwright::Page& page);

private:
    void label(Page& page);
};

} // namespace gridwright
