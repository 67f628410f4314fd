#include "editor/book_dialog/book_plan.h"

#include "core/base/descriptors.h"
#include "core/book/book_file.h"
#include "core/formats/save_target.h"
#include "editor/document/document.h"
#include "editor/export/book_pages.h"
#include "editor/export/worksheet_output.h"
#include "editor/widgets/live_text.h"

#include <QFileInfo>
#include <QLocale>

namespace gridwright {

BookPlan::BookPlan()
{
    if (QLocale::system().measurementSystem() != QLocale::ImperialUSSystem)
        m_book.pages.trim = &withId(trimSizes(), "a4");
}

void BookPlan::noteEdit()
{
    m_isEdited = true;
    emit settingsChanged();
}

void BookPlan::startWith(const std::function<Content()>& levels)
{
    start([this, levels](const Context& context) -> Outcome {
        Book book;
        if (levels) {
            Content content = levels();
            book.title = std::get<Collection>(content).title;
            book.author = std::get<Collection>(content).author;
            book.puzzles = puzzlesIn(std::move(content), context.stop);
            requireFitInBook(book.puzzles);
        } else {
            book.puzzles =
                puzzlesFrom(book.recipe, context.stop, std::bind_front(&Context::report, &context));
        }
        return [this, book = std::move(book), isSample = !levels] {
            m_book.title = book.title;
            m_book.author = book.author;
            m_book.puzzles = book.puzzles;
            m_isSample = isSample;
            emit opened();
        };
    });
}

void BookPlan::open(const QString& path)
{
    start([this, path](const Context& context) -> Outcome {
        const InputFile file{QFileInfo(path).absoluteFilePath(), FileStamp::of(path)};
        return [this, file, book = readBookFile(path, context.stop)] {
            m_book = book;
            m_file = file;
            m_undoStack.clear();
            m_isEdited = m_isSample = false;
            emit opened();
        };
    });
}

void BookPlan::save(const QString& path, const std::function<void()>& onSaved)
{
    std::vector<InputFile> inputs = m_sources;
    if (m_file)
        inputs.push_back(*m_file);
    m_isDecided = std::make_shared<std::atomic_flag>();
    start([this, path, inputs, onSaved, book = m_book,
           isDecided = m_isDecided](const Context& context) -> Outcome {
        if (!isBookFile(path))
            throw Error(TR("Nothing was written: the name must end in .%1.").arg("book"));
        const SaveTarget target(path, inputs);
        const std::string text = bookFileOf(book);
        ExportProgress{.stop = context.stop, .isDecided = isDecided}.commit();
        target.write(text);
        return [this, onSaved, file = InputFile{QFileInfo(path).absoluteFilePath(), FileStamp::of(path)}] {
            m_file = file;
            m_undoStack.setClean();
            m_isEdited = m_isSample = false;
            emit reported(TR("Saved %1.").arg(verbatim(QFileInfo(file.path).fileName())), false);
            onSaved();
        };
    });
}

void BookPlan::exportPdf(const QString& path)
{
    m_isDecided = std::make_shared<std::atomic_flag>();
    start([this, path, book = m_book, inputs = m_sources,
           isDecided = m_isDecided](const Context& context) -> Outcome {
        if (!path.endsWith(".pdf", Qt::CaseInsensitive))
            throw Error(TR("Nothing was written: the name must end in .%1.").arg("pdf"));
        const SaveTarget target(path, inputs);
        std::vector<Message> notes;
        const ExportProgress progress{context.stop, std::bind_front(&Context::report, &context),
                                      [&notes](const Message& note) { notes.push_back(note); }, isDecided};
        const std::string pdf = pdfOf(pagesOf(book), progress);
        progress.commit();
        target.write(pdf);
        std::ranges::copy(flawsOf(book.puzzles), std::back_inserter(notes));
        const Message report =
            TR("Exported %1. %2").arg(verbatim(QFileInfo(path).fileName())).arg(summaryOf(notes));
        return [this, report, hasNotes = !notes.empty()] { emit reported(report, hasNotes); };
    });
}

bool BookPlan::cancel()
{
    if (!isWorking())
        return false;
    if (m_isDecided && m_isDecided->test_and_set()) // The file is all but written.
        return true;
    m_job.cancel();
    m_isDecided.reset();
    emit workChanged();
    emit reported(TR("Cancelled."), false);
    return true;
}

void BookPlan::follow(const BookRecipe& recipe)
{
    start([this, recipe, old = m_book.puzzles](const Context& context) -> Outcome {
        Puzzles puzzles = puzzlesFrom(recipe, context.stop, std::bind_front(&Context::report, &context));
        std::ranges::copy_if(old, std::back_inserter(puzzles),
                             [](const Puzzle& each) { return !each.design; });
        requireFitInBook(puzzles);
        return [this, recipe, puzzles = std::move(puzzles)] {
            m_book.recipe = recipe;
            setPuzzles(puzzles, tr("Make the Mazes"));
            emit followed();
        };
    });
}

void BookPlan::addFiles(const QStringList& paths)
{
    start([this, paths](const Context& context) {
        const auto unlessCancelled = [&context](double) {
            if (context.stop.stop_requested())
                throw Cancelled();
        };
        return adding(readPuzzles(paths, {.onProgress = unlessCancelled}, context.stop));
    });
}

void BookPlan::add(const std::function<Content()>& content)
{
    start([this, content](const Context& context) {
        return adding({puzzlesIn(content(), context.stop), {}, {}});
    });
}

void BookPlan::replace(int row, const QString& path)
{
    start([this, row, path, puzzles = m_book.puzzles](const Context& context) mutable -> Outcome {
        LoadedPuzzles loaded = readPuzzles({path}, {}, context.stop);
        puzzles.insert(puzzles.erase(puzzles.begin() + row), loaded.puzzles.begin(), loaded.puzzles.end());
        requireFitInBook(puzzles);
        return [this, puzzles, loaded = std::move(loaded)] {
            std::ranges::copy(loaded.inputs, std::back_inserter(m_sources));
            setPuzzles(puzzles, tr("Replace"));
            reportWarnings(loaded.warnings);
        };
    });
}

void BookPlan::reroll(const Rows& rows)
{
    start([this, rows, puzzles = m_book.puzzles](const Context& context) mutable -> Outcome {
        for (double done = 0; const int row : rows) {
            context.report(done++ / static_cast<double>(rows.size()));
            puzzles[row] = rerolled(puzzles[row], context.stop);
        }
        return [this, puzzles] { setPuzzles(puzzles, tr("Reroll")); };
    });
}

void BookPlan::remove(const Rows& rows)
{
    Puzzles puzzles = m_book.puzzles;
    for (const int row : rows | std::views::reverse)
        puzzles.erase(puzzles.begin() + row);
    setPuzzles(std::move(puzzles), tr("Remove"));
}

void BookPlan::reorder(const std::vector<int>& rows)
{
    Puzzles puzzles;
    for (const int row : rows)
        puzzles.push_back(m_book.puzzles[row]);
    setPuzzles(std::move(puzzles), tr("Reorder"));
}

void BookPlan::sort()
{
    Puzzles puzzles = m_book.puzzles;
    sortByDifficulty(puzzles);
    setPuzzles(std::move(puzzles), tr("Reorder"));
}

// The work may hold `this` for its outcome, but must not use it.
void BookPlan::start(const Job<Outcome, double>::Work& work)
{
    const auto end = [this] {
        m_isDecided.reset();
        emit workChanged();
    };
    m_job.start(work, {.onProgress = [this](double share) { emit progressed(share); },
                       .onFinished =
                           [end](const Outcome& outcome) {
                               end();
                               outcome();
                           },
                       .onFailed =
                           [this, end](const Message& cause) {
                               end();
                               emit reported(cause, true);
                           }});
    emit reported({}, false);
    emit progressed(0);
    emit workChanged();
}

void BookPlan::setPuzzles(Puzzles puzzles, const QString& undoName)
{
    m_isSample = false;
    m_undoStack.push(new SwapCommand(undoName, [this, other = std::move(puzzles)]() mutable {
        std::swap(m_book.puzzles, other);
        emit puzzlesChanged();
    }));
}

BookPlan::Outcome BookPlan::adding(LoadedPuzzles loaded)
{
    return [this, loaded = std::move(loaded)] {
        Puzzles puzzles = m_isSample ? Puzzles() : m_book.puzzles;
        std::ranges::copy(loaded.puzzles, std::back_inserter(puzzles));
        try {
            requireFitInBook(puzzles);
        } catch (const Error& error) {
            emit reported(error.message(), true);
            return;
        }
        std::ranges::copy(loaded.inputs, std::back_inserter(m_sources));
        setPuzzles(std::move(puzzles), tr("Add"));
        reportWarnings(loaded.warnings);
    };
}

void BookPlan::reportWarnings(const std::vector<Message>& warnings)
{
    if (!warnings.empty())
        emit reported(summaryOf(warnings), true);
}

Message BookPlan::summaryOf(const std::vector<Message>& warnings)
{
    constexpr std::size_t mostShown = 3;
    std::vector<Finding> shown;
    for (const Message& warning : warnings | std::views::take(mostShown))
        shown.push_back({warning});
    const Message text = merged(shown).text;
    return warnings.size() == shown.size()
               ? text
               : TR("%1 Further warnings: %2.").arg(text).arg(std::ssize(warnings) - std::ssize(shown));
}

} // namespace gridwright
