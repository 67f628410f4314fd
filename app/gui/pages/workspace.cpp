#include "app/gui/pages/workspace.h"

#include "app/gui/pages/templates.h"
#include "editor/document/loader.h"
#include "editor/widgets/controls.h"

#include <QDir>
#include <QTabBar>

namespace gridwright {

Workspace::Workspace()
{
    setLiveName(tabBar(), TR("Open files"));
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setUsesScrollButtons(true);
    // Qt names these once, in the language of the start.
    for (QToolButton* arrow : tabBar()->findChildren<QToolButton*>()) {
        const char* name = arrow->objectName() == "ScrollLeftButton" ? "Scroll Left" : "Scroll Right";
        setLiveName(arrow, Message{"QTabBar", name});
    }
    tabBar()->setDrawBase(false);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabWidget::tabCloseRequested, this,
            [this](int index) { emit closeRequested(*pages().at(index)); });
}

QList<Page*> Workspace::pages() const
{
    QList<Page*> all;
    for (int index = 0; index < count(); ++index)
        all += qobject_cast<Page*>(widget(index));
    return all;
}

Page& Workspace::add(std::unique_ptr<Document> document)
{
    Page* page = pageFor(std::move(document)).release();
    setCurrentIndex(addTab(page, {}));
    connect(&page->document(), &Document::fileStateChanged, page, [this, page] { label(*page); });
    for (const auto side : {QTabBar::LeftSide, QTabBar::RightSide}) {
        if (QWidget* cross = tabBar()->tabButton(indexOf(page), side)) {
            setLiveName(cross, TR("Close tab"));
            setLiveToolTip(cross, TR("Close tab"));
        }
    }
    label(*page);
    emit pageAdded(*page);
    return *page;
}

Page& Workspace::addUnsaved(Content content, const QString& name)
{
    return addUnsaved(documentFor(std::move(content)), name);
}

Page& Workspace::addUnsaved(std::unique_ptr<Document> document, const QString& name)
{
    const QList<Page*> open = pages();
    const auto isTaken = [&](const QString& candidate) {
        return std::ranges::any_of(
            open, [&](const Page* page) { return page->document().displayName() == candidate; });
    };
    QString unique = name;
    for (int number = 2; isTaken(unique); ++number)
        unique = tr("%1 %2").arg(name).arg(number);
    document->setNameUntilSaved(unique);
    return add(std::move(document));
}

Page& Workspace::addBlankMaze(WallStyle style)
{
    return addUnsaved(blankMaze(style), tr("Untitled maze"));
}

Page& Workspace::addBlankLevel()
{
    return addUnsaved(Collection{.levels = {blankLevel()}}, tr("Untitled level"));
}

void Workspace::remove(Page& page)
{
    removeTab(indexOf(&page));
    page.deleteLater(); // This may have been called from one of its signals.
}

void Workspace::label(Page& page)
{
    const Document& document = page.document();
    setTabText(indexOf(&page),
               withLiteralAmpersands(document.displayName()) + (document.isModified() ? " *" : ""));
    setTabToolTip(indexOf(&page), document.path().isEmpty()
                                      ? QString()
                                      : asPlainToolTip(QDir::toNativeSeparators(document.path())));
}

} // namespace gridwright
