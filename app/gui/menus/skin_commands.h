#pragma once

#include "core/jobs/job.h"

#include <QAction>

namespace gridwright {

class Skin;

// Loads a Sokoban skin on a worker, and remembers it for the next start.
class SkinCommands : public QObject {
    Q_OBJECT

public:
    explicit SkinCommands(QWidget& window);

    QList<QAction*> actions() const { return {m_load, m_columns, m_builtIn}; }

signals:
    void skinChanged();
    void failed(const QString& why);

private:
    void load(const QString& path, int columns);
    void listColumns(const Skin* skin, const QString& path);
    void use(std::shared_ptr<const Skin> skin, const QString& path);

    QAction* m_load;
    QAction* m_columns;
    QAction* m_builtIn;
    std::unique_ptr<Job> m_job;
};

} // namespace gridwright
