#pragma once

#include <QObject>
#include <QUrl>

namespace gridwright::test {

// Takes the files that the window would open in the user's editor.
class EditorStandIn : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    static inline QString lastPath;

    Q_INVOKABLE static void open(const QUrl& url) { lastPath = url.toLocalFile(); }
};

} // namespace gridwright::test
