#pragma once

#include "app/gui/files/opener.h"

class QAction;
class QMenu;

namespace gridwright {

// The entries of the File menu that open something.
class OpenActions : public QObject {
    Q_OBJECT

public:
    OpenActions(QMenu& menu, Workspace& workspace, Opener& opener);

    QAction* openFile() const { return m_openFile; }
    QAction* openClipboard() const { return m_openClipboard; }

private:
    void addRecentMenu(QMenu& menu);
    void addEncodingAction(QMenu& menu);

    Workspace& m_workspace;
    Opener& m_opener;
    QAction* m_openFile;
    QAction* m_openClipboard;
};

} // namespace gridwright
