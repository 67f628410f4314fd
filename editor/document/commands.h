#pragma once

#include <QUndoCommand>

#include <algorithm>
#include <functional>
#include <map>

namespace gridwright {

// Edits with the same id, made in a row, are undone as one.
enum class StrokeId : std::int64_t {};

// Sets some of a document's values, such as its squares. It merges with the rest of its stroke.
template <typename Key, typename Value>
class StrokeCommand : public QUndoCommand {
public:
    struct Edit {
        Value before;
        Value after;

        const Value& value(bool isForward) const { return isForward ? after : before; }
    };
    using Edits = std::map<Key, Edit>;
    using Apply = std::function<void(const Edits&, bool isForward)>;

    StrokeCommand(const QString& text, StrokeId stroke, Edits edits, Apply apply)
        : QUndoCommand(text), m_stroke(stroke), m_edits(std::move(edits)), m_apply(std::move(apply))
    {
    }

    bool changesNothing() const
    {
        return std::ranges::all_of(m_edits,
                                   [](const auto& edit) { return edit.second.before == edit.second.after; });
    }

    void redo() override { m_apply(m_edits, true); }
    void undo() override { m_apply(m_edits, false); }
    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto* next = dynamic_cast<const StrokeCommand*>(other);
        if (!next || next->m_stroke != m_stroke)
            return false;
        for (const auto& [key, edit] : next->m_edits)
            m_edits.try_emplace(key, edit).first->second.after = edit.after;
        setObsolete(changesNothing());
        return true;
    }

private:
    StrokeId m_stroke;
    Edits m_edits;
    Apply m_apply;
};

// An edit that undoes itself when it is done again, such as swapping two boards.
class SwapCommand : public QUndoCommand {
public:
    SwapCommand(const QString& text, std::function<void()> swap) : QUndoCommand(text), m_swap(std::move(swap))
    {
    }

    void redo() override { m_swap(); }
    void undo() override { m_swap(); }

private:
    std::function<void()> m_swap;
};

} // namespace gridwright
