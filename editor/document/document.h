#pragma once

#include "core/formats/save_target.h"
#include "core/jobs/job.h"
#include "editor/document/commands.h"

#include <QRect>
#include <QScopedValueRollback>
#include <QUndoStack>

#include <memory>

namespace gridwright {

struct Details {
    std::string title;
    std::string author;

    friend bool operator==(const Details&, const Details&) = default;
};

// An open file. Every change to it is an undo command.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    virtual Kind kind() const = 0;
    virtual Size boardSize() const = 0;
    // Of the whole, where details() are of the level in hand. It may be empty.
    virtual std::string title() const = 0;
    virtual Details details() const = 0;
    virtual void setDetails(const Details& details) = 0;

    // The content as it is now, to be copied out on any thread.
    virtual std::function<Content()> contentSnapshot() const = 0;

    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    // Until the next call, edits of one kind merge into one undo entry of this name.
    StrokeId beginStroke(const QString& name);
    // Before its first edit.
    void renameStroke(const QString& name) { m_strokeName = name; }
    StrokeId stroke() const { return m_stroke; }
    // Whether the change being announced is a new edit of this stroke, rather than an undo or another's work.
    bool isEditing(StrokeId stroke) const { return m_isPushing && stroke == m_stroke; }

    // True while a button is down, and the board is not yet what the user means it to be.
    bool isMidStroke() const { return m_isMidStroke; }
    void setMidStroke(bool isMidStroke);

    // Both are empty until the document has a file.
    const QString& path() const { return m_path; }
    const std::optional<Format>& format() const { return m_format; }
    FileStamp stamp() const { return m_stamp; }
    void setFile(const QString& path, const Format& format, FileStamp stamp);
    // The files that it was read from or saved to, for a SaveTarget.
    const std::vector<InputFile>& inputs() const { return m_inputs; }
    void setInputs(std::vector<InputFile> inputs) { m_inputs = std::move(inputs); }

    // The file's name, or else the title, or else the name that it was given.
    QString displayName() const;
    // To suggest for a file made from it, without an extension.
    QString fileStem() const;
    void setNameUntilSaved(const QString& name);

    // Whether something else has written the file since it was opened or saved.
    bool isChangedOnDisk() const;

    // Saves on a worker, and editing may go on meanwhile. No other save may be under way.
    void save(const SaveTarget& target, const Format& format);
    bool isSaving() const { return m_saving.isRunning(); }

    // Runs `action` when the save under way has succeeded. A failure drops it.
    void afterSaving(std::function<void()> action) { m_afterSaving.push_back(std::move(action)); }

    // What this format would fail to keep. Empty for nothing.
    virtual Message lossesIn(const Format& format) const = 0;
    // Throws if it is plain at once that this format cannot hold the content.
    virtual void requireFits(const Format& /*format*/) const {}

signals:
    // In scene units. A null rectangle means all of it, and perhaps its size.
    void boardChanged(const QRect& cells);
    // Comes first, when growth at the left or the top moves what was there.
    void boardShifted(gridwright::Point by);
    void strokeEnded();
    void detailsChanged();
    void fileStateChanged();
    void saved();
    void saveFailed(const gridwright::Message& cause);

protected:
    // An edit that changes nothing leaves no undo entry.
    template <typename Command>
    void pushStroke(Command::Edits edits, Command::Apply apply)
    {
        auto command = std::make_unique<Command>(m_strokeName, m_stroke, std::move(edits), std::move(apply));
        const QScopedValueRollback pushing(m_isPushing, true);
        if (!command->changesNothing())
            m_undoStack.push(command.release());
    }

    // For a stroke that sets one value.
    template <typename Value, typename Setter>
    void pushValue(Value before, Value after, Setter set)
    {
        using Command = StrokeCommand<std::monostate, Value>;
        typename Command::Edits edits;
        edits.emplace(std::monostate(), typename Command::Edit{std::move(before), std::move(after)});
        pushStroke<Command>(std::move(edits),
                            [set](const auto& made, bool isForward) { set(made.at({}).value(isForward)); });
    }

private:
    QUndoStack m_undoStack;
    std::uint64_t m_revision = 0;
    StrokeId m_stroke{};
    QString m_strokeName;
    bool m_isPushing = false;
    bool m_isMidStroke = false;
    QString m_path;
    QString m_nameUntilSaved;
    std::optional<Format> m_format;
    Job<FileStamp> m_saving;
    std::vector<std::function<void()>> m_afterSaving;
    FileStamp m_stamp;
    std::vector<InputFile> m_inputs;
};

} // namespace gridwright
