#include "editor/watch/maze/scene_dialog.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace gridwright {

void askAboutScene(QWidget* parent, const Scene& scene, const std::function<void(const Scene&)>& onAccepted)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("sceneDialog");
    setLive(dialog, "windowTitle", phrase("SceneDialog", "Scene"));
    auto* name = new QLineEdit(QString::fromStdString(scene.name));
    name->setObjectName("sceneName");
    name->selectAll();
    auto* caption = new QLineEdit(QString::fromStdString(scene.caption));
    caption->setObjectName("sceneCaption");
    caption->setMinimumWidth(26 * caption->fontMetrics().height());
    setLive(caption, "placeholderText", phrase("SceneDialog", "A sentence to show above the board"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    QFormLayout* form = makeFormLayout();
    addLiveRow(form, phrase("SceneDialog", "Name"), name);
    addLiveRow(form, phrase("SceneDialog", "Caption"), caption);
    form->addRow(buttons);
    dialog->setLayout(form);
    openDialog(dialog, [=] {
        Scene named = scene;
        named.name = name->text().simplified().toStdString();
        named.caption = caption->text().simplified().toStdString();
        onAccepted(named);
    });
}

} // namespace gridwright
