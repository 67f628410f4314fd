#pragma once

#include "core/book/book.h"
#include "core/jobs/job.h"

#include <QUndoStack>

namespace gridwright {

// The book that is being made, and all the work on it. One piece of work runs at a time, on a worker. Changes
// to the puzzles can be undone.
class BookPlan : public QObject {
    Q_OBJECT

public:
    using Puzzles = std::vector<Puzzle>;
    using Rows = std::vector<int>; // In rising order.

    // The first few, and how many more there are.
    static Message summaryOf(const std::vector<Message>& warnings);

    BookPlan();

    const Book& book() const { return m_book; }
    // For all but the puzzles. Call noteEdit() afterwards.
    Book& settings() { return m_book; }
    void noteEdit();
    QUndoStack& undoStack() { return m_undoStack; }
    // Empty until it is opened or saved.
    QString path() const { return m_file ? m_file->path : QString(); }
    bool isModified() const { return m_isEdited || !m_undoStack.isClean(); }
    bool isWorking() const { return m_job.isRunning(); }

    // Something to look at, which is not worth saving: the levels, or else the mazes of the usual recipe.
    void startWith(const std::function<Content()>& levels);
    void open(const QString& path);
    void save(const QString& path, const std::function<void()>& onSaved = [] {});
    void exportPdf(const QString& path);
    // False if there was no work.
    bool cancel();

    // They take the place of the mazes from an earlier recipe.
    void follow(const BookRecipe& recipe);
    // They go at the end, or take the place of mazes that the user has not asked for.
    void addFiles(const QStringList& paths);
    void add(const std::function<Content()>& content);
    void replace(int row, const QString& path);
    void reroll(const Rows& rows);
    void remove(const Rows& rows);
    // `rows` are all of them, in their new order.
    void reorder(const std::vector<int>& rows);
    void sort();

signals:
    void puzzlesChanged();
    void settingsChanged();
    void opened();
    void followed();
    void workChanged();
    void progressed(double share);
    void reported(const gridwright::Message& report, bool isProblem);

private:
    using Context = JobContext<double>;
    // What is left for the GUI thread to do.
    using Outcome = std::function<void()>;

    void start(const Job<Outcome, double>::Work& work);
    void setPuzzles(Puzzles puzzles, const QString& undoName);
    Outcome adding(LoadedPuzzles loaded);
    void reportWarnings(const std::vector<Message>& warnings);

    Book m_book;
    QUndoStack m_undoStack;
    std::optional<InputFile> m_file;
    std::vector<InputFile> m_sources; // They must not be written over.
    bool m_isEdited = false;
    bool m_isSample = false;
    std::shared_ptr<std::atomic_flag> m_isDecided; // As in ExportProgress.
    Job<Outcome, double> m_job;
};

} // namespace gridwright
