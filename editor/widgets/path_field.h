#pragma once

#include "editor/widgets/live_text.h"

#include <QComboBox>

namespace gridwright {

// Chooses between something built in and a file or a folder of the user's own.
class PathField : public QComboBox {
    Q_OBJECT

public:
    // `filters` are those of a file dialog. Without any, it asks for a folder.
    PathField(const char* name, LiveText dialogTitle, std::optional<LiveText> filters);

    // Empty for what is built in.
    QString path() const { return currentData().toString(); }
    void setPath(const QString& path);

signals:
    void changed();

private:
    void choose(int index);

    LiveText m_dialogTitle;
    std::optional<LiveText> m_filters;
    int m_chosen = 0;
};

} // namespace gridwright
