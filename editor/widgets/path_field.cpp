#include "editor/widgets/path_field.h"

#include "editor/widgets/dialogs.h"

#include <QFileInfo>

namespace gridwright {

namespace {

// The user's own comes last, once there is one, and stays on offer.
enum PathEntry : std::uint8_t { BuiltInEntry, AskingEntry, OwnEntry };

} // namespace

PathField::PathField(const char* name, LiveText dialogTitle, std::optional<LiveText> filters)
    : m_dialogTitle(std::move(dialogTitle)), m_filters(std::move(filters))
{
    setObjectName(name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    addLiveItem(this, phrase("PathField", "Built in"));
    addLiveItem(this, phrase("PathField", "Choose Your Own…"));
    connect(this, &QComboBox::activated, this, &PathField::choose);
}

void PathField::setPath(const QString& path)
{
    if (!path.isEmpty()) {
        removeItem(OwnEntry);
        addItem(QFileInfo(path).fileName(), path);
    }
    m_chosen = path.isEmpty() ? BuiltInEntry : OwnEntry;
    setCurrentIndex(m_chosen);
}

void PathField::choose(int index)
{
    const auto take = [this](const QString& path) {
        setPath(path);
        emit changed();
    };
    if (index != AskingEntry) {
        take(path());
        return;
    }
    setCurrentIndex(m_chosen); // In case the dialog is cancelled.
    const QString start = itemData(OwnEntry).toString();
    if (m_filters)
        askForFile(this, m_dialogTitle(), start, (*m_filters)(), take);
    else
        askForFolder(this, m_dialogTitle(), start, take);
}

} // namespace gridwright
