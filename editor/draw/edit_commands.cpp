#include "editor/draw/edit_commands.h"

#include "core/base/error.h"
#include "core/i18n/translation.h"
#include "editor/draw/draw_mode.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridwright {

EditCommands::EditCommands(DrawMode& mode) : QObject(&mode), m_mode(mode)
{
    m_clipboard = {makeCommand(this, "cut", tr("Cu&t"), tr("Move the selection to the clipboard"),
                               [this] { cut(); }, {}, {QKeySequence::Cut}),
                   makeCommand(this, "copy", tr("&Copy"), tr("Copy the selection, or else the whole level"),
                               [this] { copy(); }, {}, {QKeySequence::Copy}),
                   makeCommand(this, "paste", tr("&Paste"),
                               tr("Paste at the pointer. A whole Sokoban level is added to the collection."),
                               [this] { paste(); }, {}, {QKeySequence::Paste}),
                   makeCommand(this, "erase", tr("&Erase"),
                               tr("Clear the selection, or else the square at the cursor"),
                               [&mode] { mode.erase(); }, {}, {Qt::Key_Delete, Qt::Key_Backspace}),
                   makeCommand(this, "selectAll", tr("Select &All"), tr("Select the whole board"),
                               [&mode] { mode.selectAll(); }, {}, {QKeySequence::SelectAll})};

    const auto add = [this](const char* name, const QString& text, const QString& help, const char* picture,
                            QKeyCombination key, Turn how) {
        m_turns +=
            makeCommand(this, name, text, help, [this, how, text] { turn(how, text); }, icon(picture), {key});
    };
    add("rotateLeft", tr("Rotate Left"), tr("Rotate the selection or the board anticlockwise"), "rotate-left",
        Qt::SHIFT | Qt::Key_Z, anticlockwise);
    add("rotateRight", tr("Rotate Right"), tr("Rotate the selection or the board clockwise"), "rotate-right",
        Qt::Key_Z, clockwise);
    add("mirrorAcross", tr("Mirror Left to Right"), tr("Mirror the selection or the board left to right"),
        "mirror-across", Qt::Key_X, leftToRight);
    add("mirrorDown", tr("Mirror Top to Bottom"), tr("Mirror the selection or the board top to bottom"),
        "mirror-down", Qt::Key_Y, topToBottom);
    followSelection();
}

void EditCommands::followSelection()
{
    m_clipboard.constFirst()->setEnabled(m_mode.selection() != nullptr);
}

void EditCommands::copy()
{
    const Selection* selection = m_mode.selection();
    QGuiApplication::clipboard()->setMimeData((selection ? selection->copy() : m_mode.copyAll()).release());
}

void EditCommands::cut()
{
    copy();
    m_mode.erase();
}

void EditCommands::paste()
{
    const QMimeData nothing;
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    try {
        m_mode.edit(tr("Paste"), [&] {
            m_mode.setSelection(m_mode.paste(data ? *data : nothing, m_mode.pointerOnBoard()));
        });
    } catch (const Error& error) {
        emit m_mode.refused(translated(error.message()));
    }
}

void EditCommands::turn(Turn turn, const QString& undoName)
{
    if (!m_mode.selection() && m_mode.turnBoard(turn, undoName))
        return;
    const bool turnsAll = !m_mode.selection();
    if (turnsAll)
        m_mode.selectAll();
    m_mode.edit(undoName, [&] { m_mode.selection()->turn(turn); });
    if (turnsAll && m_mode.selection() && m_mode.selection()->overhangs())
        emit m_mode.refused(tr("Turned, this maze does not fit its grid. What lies outside is dropped when "
                               "you let go. Undo brings it back."));
}

} // namespace gridwright
