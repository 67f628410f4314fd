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
    m_clipboard = {makeCommand(this, "cut", TR("Cu&t"), TR("Move the selection to the clipboard"),
                               [this] { cut(); }, {}, {QKeySequence::Cut}),
                   makeCommand(this, "copy", TR("&Copy"), TR("Copy the selection, or else the whole level"),
                               [this] { copy(); }, {}, {QKeySequence::Copy}),
                   makeCommand(this, "paste", TR("&Paste"),
                               TR("Paste at the pointer. A whole Sokoban level is added to the collection."),
                               [this] { paste(); }, {}, {QKeySequence::Paste}),
                   makeCommand(this, "erase", TR("&Erase"),
                               TR("Clear the selection, or else the square at the cursor"),
                               [&mode] { mode.erase(); }, {}, {Qt::Key_Delete, Qt::Key_Backspace}),
                   makeCommand(this, "selectAll", TR("Select &All"), TR("Select the whole board"),
                               [&mode] { mode.selectAll(); }, {}, {QKeySequence::SelectAll})};

    const auto add = [this](const char* name, const Message& text, const Message& help, const char* picture,
                            QKeyCombination key, Turn how) {
        m_turns += makeCommand(this, name, text, help, [this, how, text] { turn(how, translated(text)); },
                               icon(picture), {key});
    };
    add("rotateLeft", TR("Rotate Left"), TR("Rotate the selection or the board anticlockwise"), "rotate-left",
        Qt::SHIFT | Qt::Key_Z, anticlockwise);
    add("rotateRight", TR("Rotate Right"), TR("Rotate the selection or the board clockwise"), "rotate-right",
        Qt::Key_Z, clockwise);
    add("mirrorAcross", TR("Mirror Left to Right"), TR("Mirror the selection or the board left to right"),
        "mirror-across", Qt::Key_X, leftToRight);
    add("mirrorDown", TR("Mirror Top to Bottom"), TR("Mirror the selection or the board top to bottom"),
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
        emit refused(error.message());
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
        emit refused(TR("Turned, this maze does not fit its grid. What lies outside is dropped when "
                        "you let go. Undo brings it back."));
}

} // namespace gridwright
