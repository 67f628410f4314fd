#pragma once

#include "core/jobs/job.h"

#include <QDialog>

class QTreeWidget;

namespace gridwright {

// Shows a file's titles as each encoding would read them. A click on one chooses it.
class EncodingDialog : public QDialog {
    Q_OBJECT

public:
    EncodingDialog(const QString& path, QWidget* parent);

signals:
    void chosen(const QString& encoding);

private:
    void loadPreviews(const QString& path);

    QTreeWidget* m_list;
    std::unique_ptr<Job> m_previewing;
};

} // namespace gridwright
