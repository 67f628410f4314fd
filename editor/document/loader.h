#pragma once

#include "core/formats/decoding.h"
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
        std::function<void(std::unique_ptr<Document>, const Loaded&)>
            receive;                                   // The content has left the latter.
        std::function<void()> onWrongEncoding = [] {}; // Whether or not the document opens.
        std::function<void(const Ambiguous&)> onAmbiguous =
            {}; // Without it, that is a problem like any other.
    };

    void load(Request request);
    void cancel();

signals:
    void started(const QString& name);
    void progressed(double share);
    void problemFound(const gridwright::Message& cause); // Whether or not the document then opens.
    void idle();

private:
    // The two refusals that the user can do something about.
    using Outcome = std::variant<Loaded, WrongEncoding, Ambiguous>;

    void startNext();
    void deliver(const Request& request, Outcome& outcome);

    std::deque<Request> m_waiting;
    Job<Outcome, double> m_job;
};

} // namespace gridwright
