#pragma once

#include "core/jobs/job.h"
#include "editor/render/skin.h"

#include <QAction>

namespace gridwright {

// Loads a Sokoban skin on a worker, and remembers it for the next start.
class SkinCommands : public QObject {
    Q_OBJECT

public:
    explicit SkinCommands(QWidget& window);

    QList<QAction*> actions() const { return {m_load, m_columns, m_builtIn}; }

signals:
    void skinChanged();
    void failed(const gridwright::Message& why);

private:
    void load(const QString& path, int columns);
    void listColumns(const Skin* skin, const QString& path);
    void use(std::shared_ptr<const Skin> skin, const QString& path);

    QAction* m_load;
    QAction* m_columns;
    QAction* m_builtIn;
    Job<Skin> m_job;
};

} // namespace gridwright
