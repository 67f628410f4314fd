#pragma once

#include "core/formats/recognition.h"
#include "core/jobs/job.h"
#include "editor/document/document.h"

#include <deque>

namespace gridwright {

std::unique_ptr<Document> documentFor(Content content);

// Reads documents on a worker, one after another.
class Loader : public QObject {
    Q_OBJECT

public:
    struct Request {
        QString name;
        std::function<Loaded(const Progress&)> read; // On the worker.
        std::function<void(std::unique_ptr<Document>, const Format*)> receive;
        std::function<void()> onWrongEncoding = [] {}; // Whether or not the document opens.
    };

    void load(Request request);
    void cancel();

signals:
    void started(const QString& name);
    void progressed(double share);
    void problemFound(const gridwright::Message& cause); // Whether or not the document then opens.
    void idle();

private:
    struct Reading {
        double share = 0;
        bool blamesEncoding = false; // It is about to fail, and another encoding may help.
    };

    void startNext();

    std::deque<Request> m_waiting;
    Job<Loaded, Reading> m_job;
    Reading m_reading;
};

} // namespace gridwright
