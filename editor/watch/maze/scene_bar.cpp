#include "editor/watch/maze/scene_bar.h"

#include "editor/watch/maze/scene_dialog.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/lesson_text.h"
#include "editor/widgets/steady_label.h"

#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace gridwright {

SceneBar::SceneBar(MazeDocument& document, std::function<Scene()> capture, QWidget* parent)
    : QFrame(parent),
      m_document(document),
      m_capture(std::move(capture)),
      m_previous(makeCommand(this, "previousScene", TR("&Previous Scene"), TR("Go to the scene before"),
                             [this] { turn(-1); }, icon("step-back"), {Qt::ALT | Qt::Key_Left})),
      m_next(makeCommand(this, "nextScene", TR("&Next Scene"), TR("Go to the next scene"),
                         [this] { turn(1); }, icon("step-forward"), {Qt::ALT | Qt::Key_Right})),
      m_add(makeCommand(this, "addScene", TR("&Add Scene…"),
                        TR("Keep this moment in the maze's file, for a lecture"), [this] { add(); },
                        icon("scene"), {Qt::CTRL | Qt::Key_M})),
      m_edits(makeEdits()),
      m_list(new QComboBox),
      m_caption(new SteadyLabel("caption", 2)),
      m_controls(new QWidget)
{
    setObjectName("sceneBar");
    markAsLesson(m_caption);
    m_menu =
        makeSubmenu(this, TR("&Scenes"), QList{m_add, m_previous, m_next, makeSeparator(this)} + m_edits);
    m_list->setObjectName("scenes");
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setMinimumContentsLength(16);
    setLiveName(m_list, TR("Scene"));

    QToolButton* edit =
        makeToolButton(makeAction(this, "sceneMenu", TR("Edit"), TR("Add, change or delete scenes")),
                       Qt::ToolButtonTextOnly);
    edit->setMenu(makeMenu(edit, {}));
    edit->menu()->addActions(QList{m_add} + m_edits);
    edit->setPopupMode(QToolButton::InstantPopup);
    m_controls->setLayout(makeRow({makeToolButton(m_previous), m_list, makeToolButton(m_next), edit}));
    m_controls->layout()->setContentsMargins({});
    m_controls->layout()->setSpacing(2);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 2, 6, 2);
    row->addWidget(m_caption, 1);
    row->addWidget(m_controls);

    connect(m_list, &QComboBox::activated, this, &SceneBar::choose);
    connect(&document, &Document::detailsChanged, this, &SceneBar::refresh);
    onLanguageChange(this, [this] { refresh(); });
    refresh();
}

void SceneBar::showControls(bool areShown)
{
    m_controls->setVisible(areShown);
}

bool SceneBar::turn(int direction)
{
    const int index = m_current + (direction < 0 && !m_isOnScene ? 0 : direction);
    if (index < 0 || index >= std::ssize(scenes()))
        return false;
    choose(index);
    return true;
}

void SceneBar::leaveScene()
{
    if (std::exchange(m_isOnScene, false))
        refresh();
}

QList<QAction*> SceneBar::makeEdits()
{
    const auto rename = [this] {
        askAboutScene(window(), scenes()[m_current],
                      [this](const Scene& scene) { replaceCurrent(scene, tr("Rename Scene")); });
    };
    const auto update = [this] {
        Scene scene = m_capture();
        scene.name = scenes()[m_current].name;
        scene.caption = scenes()[m_current].caption;
        m_isOnScene = true;
        replaceCurrent(scene, tr("Update Scene"));
    };
    const auto remove = [this] {
        std::vector<Scene> changed = scenes();
        changed.erase(changed.begin() + m_current);
        m_isOnScene = false;
        store(std::move(changed), m_current - 1, tr("Delete Scene"));
    };
    return {
        makeCommand(this, "updateScene", TR("&Update Scene"), TR("Put this moment in the scene's place"),
                    update),
        makeCommand(this, "renameScene", TR("Name and &Caption…"), TR("Change the scene's texts"), rename),
        makeCommand(this, "moveSceneEarlier", TR("Move &Earlier"), TR("Swap it with the scene before"),
                    [this] { moveCurrent(-1); }),
        makeCommand(this, "moveSceneLater", TR("Move &Later"), TR("Swap it with the next scene"),
                    [this] { moveCurrent(1); }),
        makeCommand(this, "deleteScene", TR("&Delete Scene"), TR("Take the scene out. Undo brings it back."),
                    remove)};
}

void SceneBar::choose(int index)
{
    emit sceneChosen(Scene(scenes()[index]));
    m_current = index;
    m_isOnScene = true;
    refresh();
}

// After the scene that was shown last, or else at the end.
void SceneBar::add()
{
    askAboutScene(window(), m_capture(), [this](const Scene& scene) {
        std::vector<Scene> changed = scenes();
        const int index = m_current < 0 ? static_cast<int>(changed.size()) : m_current + 1;
        changed.insert(changed.begin() + index, scene);
        m_isOnScene = true;
        store(std::move(changed), index, tr("Add Scene"));
    });
}

void SceneBar::replaceCurrent(const Scene& scene, const QString& undoName)
{
    std::vector<Scene> changed = scenes();
    changed[m_current] = scene;
    store(std::move(changed), m_current, undoName);
}

void SceneBar::moveCurrent(int by)
{
    std::vector<Scene> changed = scenes();
    std::swap(changed[m_current], changed[m_current + by]);
    store(std::move(changed), m_current + by, tr("Move Scene"));
}

void SceneBar::store(std::vector<Scene> changed, int current, const QString& undoName)
{
    const bool isOnScene = m_isOnScene;
    m_document.setScenes(std::move(changed), undoName);
    m_current = current;
    m_isOnScene = isOnScene;
    refresh();
}

void SceneBar::refresh()
{
    const auto count = static_cast<int>(scenes().size());
    // An undo may have put another scene in this one's place.
    m_isOnScene = m_isOnScene && m_list->count() == count;
    m_current = std::min(m_current, count - 1);
    m_list->clear();
    for (const Scene& scene : scenes())
        m_list->addItem(QString("%1. %2").arg(m_list->count() + 1).arg(QString::fromStdString(scene.name)));
    m_list->setPlaceholderText(tr("%Ln scene(s)", nullptr, count));
    m_list->setCurrentIndex(m_current);
    const Scene* shown = m_isOnScene && m_current >= 0 ? &scenes()[m_current] : nullptr;
    m_caption->setText(shown ? QString::fromStdString(shown->caption.empty() ? shown->name : shown->caption)
                             : QString());

    m_add->setEnabled(scenes().size() < mostScenes);
    m_previous->setEnabled(m_current > (m_isOnScene ? 0 : -1));
    m_next->setEnabled(m_current + 1 < count);
    for (QAction* edit : std::as_const(m_edits))
        edit->setEnabled(m_current >= 0);
    m_edits[2]->setEnabled(m_current > 0);
    m_edits[3]->setEnabled(m_current >= 0 && m_current + 1 < count);
    setVisible(count > 0);
}

} // namespace gridwright
