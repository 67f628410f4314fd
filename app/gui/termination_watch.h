#pragma once

#include <QObject>

namespace gridwright {

// Turns SIGINT, SIGTERM and SIGHUP into a signal of Qt's, on the thread that made it. There may be only one.
class TerminationWatch : public QObject {
    Q_OBJECT

public:
    TerminationWatch();

signals:
    void received(int signalNumber);
};

} // namespace gridwright
