#include "editor/draw/maze/maze_shaping.h"

#include "core/formats/files.h"
#include "core/generators/maze_series.h"
#include "core/graph/difficulty.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"

#include <QDialogButtonBox>
#include <QFontComboBox>
#include <QInputDialog>
#include <QLineEdit>

namespace gridwright {

MazeShaping::MazeShaping(MazeDocument& document, QWidget* panel, Transform transform)
    : m_document(document), m_panel(panel), m_transform(std::move(transform))
{
    QAction* unmask =
        makeCommand(this, "removeMask", TR("Remove Mask"), TR("Put back every cell that was cut out"),
                    [this] { m_transform(tr("Remove Mask"), withoutMask); });
    m_commands = {makeSilhouetteMenu(),
                  makeCommand(this, "shapeFromWords", TR("Shape from Words…"),
                              TR("Mask the maze so that it spells something"), [this] { askForWords(); }),
                  makeCommand(this, "shapeFromFile", TR("Shape from a File…"),
                              TR("Mask the maze to the dark part of a picture, or to a drawing in text"),
                              [this] { askForStencil(); }),
                  unmask,
                  makeCommand(this, "generateToDifficulty", TR("Generate to a Difficulty…"),
                              TR("Replace the maze with one that is as hard as you say"),
                              [this] { askForDifficulty(); })};
    unmask->setEnabled(document.maze().isMasked());
    connect(&document, &Document::boardChanged, this, [this, unmask] {
        unmask->setEnabled(m_document.maze().isMasked());
        cancel();
    });
}

bool MazeShaping::cancel()
{
    if (!m_generating.cancel())
        return false;
    emit workChanged();
    return true;
}

QAction* MazeShaping::makeSilhouetteMenu()
{
    QList<QAction*> actions;
    for (const Silhouette& silhouette : silhouettes().subspan(1)) {
        const auto shape = [this, &silhouette] {
            m_transform(tr("Shape"),
                        [&silhouette](const Maze& maze) { return withStencil(maze, silhouette.stencil()); });
        };
        actions += makeCommand(this, "", silhouette.name, TR("Mask the maze to this shape"), shape);
        actions.last()->setObjectName("shape-" + QString::fromUtf8(silhouette.id));
    }
    return makeSubmenu(m_panel, TR("Built-in Shape"), actions);
}

void MazeShaping::askForWords()
{
    auto* dialog = new QDialog(m_panel);
    dialog->setWindowTitle(tr("Shape from Words"));
    auto* words = new QLineEdit;
    words->setObjectName("words");
    words->setMaxLength(mostLettersInShape);
    // Or the dialog's title is cut short.
    words->setMinimumWidth(60 * words->fontMetrics().averageCharWidth());
    auto* font = new QFontComboBox;
    font->setObjectName("font");
    font->setEditable(false);
    font->setFontFilters(QFontComboBox::ScalableFonts);
    font->setCurrentFont(QFontInfo(dialog->font()).family());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* form = new QFormLayout(dialog);
    form->addRow(tr("Words"), words);
    form->addRow(tr("Font"), font);
    form->addRow(makeHint(TR("Generating a maze then fills and joins the letters.")));
    form->addRow(buttons);
    openDialog(dialog, [this, words, font] {
        if (words->text().trimmed().isEmpty())
            return;
        m_transform(tr("Shape"), [text = words->text(), family = font->currentText()](const Maze& maze) {
            const Grid<bool> stencil = stencilOfWords(text, family);
            return withStencil(maze, stencil, leastSideOfWords(stencil));
        });
    });
}

void MazeShaping::askForStencil()
{
    askForFile(m_panel, tr("Shape from a File"), {},
               tr("Pictures and drawings (*.png *.jpg *.jpeg *.bmp *.gif *.svg *.txt);;All files (*)"),
               [this](const QString& path) {
                   m_transform(tr("Shape"),
                               [path](const Maze& maze) { return withStencil(maze, readStencilFile(path)); });
               });
}

void MazeShaping::askForDifficulty()
{
    auto* dialog = new QInputDialog(m_panel);
    dialog->setWindowTitle(tr("Generate to a Difficulty"));
    dialog->setLabelText(tr("Medium begins at %L1, hard at %L2, and expert at %L3.\nThe size changes to "
                            "suit, unless the maze has a mask.")
                             .arg(mazeBands()[1].least)
                             .arg(mazeBands()[2].least)
                             .arg(mazeBands()[3].least));
    dialog->setIntRange(leastTargetDifficulty, mostTargetDifficulty);
    dialog->setIntStep(10);
    dialog->setIntValue(mazeBands()[1].typical);
    openDialog(dialog, [this, dialog] { generate(dialog->intValue()); });
}

void MazeShaping::generate(int target)
{
    const auto work = [maze = m_document.snapshot(), target](const JobContext<>& context) {
        Recipe recipe = recipeLike(*maze);
        recipe.seed = (recipe.seed + 1) % (maxSeed + 1); // Asking again gives another maze.
        return mazeOfDifficulty(scalable(mazeSpecOf(*maze)), recipe, target, context.stop);
    };
    const auto onFinished = [this, target](RatedMaze rated) {
        const Message outcome = isNearDifficulty(rated.difficulty, target) || !rated.maze.isMasked()
                                    ? TR("%1.")
                                    : TR("%1. No nearer one was found. For a shape of another size, remove "
                                         "the mask, resize, and shape it again.");
        m_document.replace(std::move(rated.maze), tr("Generate to a Difficulty"));
        emit workChanged();
        emit remarked(outcome.arg(difficultyText(rated.difficulty)));
    };
    const auto onFailed = [this](const Message& cause) {
        emit workChanged();
        emit remarked(cause);
    };
    m_generating.start(work, {.onFinished = onFinished, .onFailed = onFailed});
    emit workChanged();
}

} // namespace gridwright
