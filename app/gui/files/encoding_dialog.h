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
    // The titles by row. They are absent where the file does not fit the encoding.
    using Previews = std::map<int, std::optional<QString>>;

    void loadPreviews(const QString& path);

    QTreeWidget* m_list;
    Job<Nothing, Previews> m_previewing;
};

} // namespace gridwright
