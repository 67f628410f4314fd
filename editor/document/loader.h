#pragma once

#include "core/jobs/job.h"
#include "editor/document/document.h"

#include <QStringList>

namespace gridwright {

std::unique_ptr<Document> documentFor(Content content);

// Reads files on a worker, one after another.
class Loader : public QObject {
    Q_OBJECT

public:
    using Receiver = std::function<void(std::unique_ptr<Document>)>;

    explicit Loader(Receiver receiver) : m_receiver(std::move(receiver)) {}

    void load(const QString& path);
    void cancel();

signals:
    void started(const QString& path);
    void failed(const gridwright::Message& cause);
    void idle();

private:
    void startNext();

    Receiver m_receiver;
    QStringList m_waiting;
    std::unique_ptr<Job> m_job;
};

} // namespace gridwright
