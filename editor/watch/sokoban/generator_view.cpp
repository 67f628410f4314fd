#include "editor/watch/sokoban/generator_view.h"

#include "core/i18n/translation.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/remembered.h"
#include "editor/widgets/seed_field.h"
#include "editor/widgets/size_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace gridwright {

namespace {

constexpr int mostLevelsAtOnce = 100;

} // namespace

GeneratorView::GeneratorView(SokobanDocument& document)
    : m_document(document),
      m_size(new SizeField(mostGeneratedSide)),
      m_fillsRoom(new QCheckBox),
      m_symmetry(new QComboBox),
      m_boxes(makeNumberField("boxes", 1, mostGeneratedBoxes, LevelRecipe().boxes)),
      m_onGoals(makeNumberField("boxesOnGoals", 1, mostGeneratedBoxes - 1, 1)),
      m_difficulty(new QComboBox),
      m_count(makeNumberField("levelCount", 1, mostLevelsAtOnce, 1)),
      m_seed(new SeedField),
      m_start(makePrimaryButton("generateLevel", TR("Generate"),
                                TR("Make levels, and add them after the current one"))),
      m_stop(makeButton("stopGenerating", TR("Stop"), TR("Stop, and keep the levels that are finished"))),
      m_bar(makeProgressBar(TR("Progress"))),
      m_outcome(makeLabel()),
      m_step(makeLabel())
{
    m_size->setValue(LevelRecipe().size);
    m_difficulty->setObjectName("difficulty");
    for (const DifficultyInfo& info : difficulties())
        addLiveItem(m_difficulty, info.name);
    m_difficulty->setCurrentIndex(static_cast<int>(LevelRecipe().difficulty));
    remember(m_difficulty, settings::generatedDifficulty);
    remember(m_boxes, settings::generatedBoxes);
    m_outcome->setObjectName("generatorOutcome");
    m_step->setObjectName("generatorStep");

    m_fillsRoom->setObjectName("fillRoom");
    setLiveText(m_fillsRoom, TR("Fill my room"));
    setLiveToolTip(m_fillsRoom,
                   TR("Keep the walls of the current level, and place the boxes, the goals and the player"));
    m_symmetry->setObjectName("roomSymmetry");
    for (const RoomSymmetry& symmetry : roomSymmetries())
        addLiveItem(m_symmetry, symmetry.name);
    m_onGoals->setMinimum(0);
    m_onGoals->setValue(0);
    setLiveToolTip(m_onGoals, TR("How many of the boxes start on goals"));

    QFormLayout* form = makeFormLayout();
    form->addRow(m_fillsRoom);
    addLiveRow(form, TR("Size"), m_size);
    addLiveRow(form, TR("Symmetry"), m_symmetry);
    addLiveRow(form, TR("Boxes"), m_boxes);
    addLiveRow(form, TR("On goals"), m_onGoals);
    connect(m_fillsRoom, &QCheckBox::toggled, this, [this, form](bool fillsRoom) {
        form->setRowVisible(m_size, !fillsRoom);
        form->setRowVisible(m_symmetry, !fillsRoom);
    });
    addLiveRow(form, TR("Difficulty"), m_difficulty);
    addLiveRow(form, TR("Levels"), m_count);
    addLiveRow(form, TR("Seed"), m_seed);
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->addLayout(form);
    addWidgets(*layout, {m_start, m_stop, m_bar, m_outcome, m_step});
    setLiveToolTip(m_difficulty, TR("A twist is a straight line of pushes, or taking up another box. "
                                    "Difficulty is the fewest twists that solve the level."));

    connect(m_start, &QPushButton::clicked, this, &GeneratorView::start);
    connect(m_seed, &SeedField::rolled, this, &GeneratorView::start);
    connect(m_stop, &QPushButton::clicked, this, &GeneratorView::stop);
    connect(&document, &Document::boardChanged, this, [this] {
        if (m_drafts && !m_job.isRunning() && !m_isAdding) {
            m_drafts.reset();
            m_outcome->clear();
            emit draftsReplaced();
        }
    });
    showState();
}

void GeneratorView::start()
{
    stop();
    const LevelRecipe recipe{m_size->value(),
                             m_boxes->value(),
                             static_cast<Difficulty>(m_difficulty->currentIndex()),
                             m_seed->value(),
                             &roomSymmetries()[m_symmetry->currentIndex()],
                             m_onGoals->value(),
                             m_fillsRoom->isChecked() ? std::optional(m_document.board()) : std::nullopt};
    m_job.start(
        [recipe, count = m_count->value()](const auto& context) { return generate(recipe, count, context); },
        {.onProgress = [this](Report report) { receive(std::move(report)); },
         .onFinished = [this](Nothing) { finish({}); },
         .onFailed = [this](const Message& cause) { finish(cause); }});
    m_drafts = std::make_unique<ListPlayback<Draft>>();
    m_outcome->clear();
    setShare(*m_bar, 0);
    showState();
    emit draftsReplaced();
}

bool GeneratorView::stop()
{
    m_job.receiveProgress();
    const bool wasRunning = m_job.cancel();
    if (wasRunning)
        finish({});
    return wasRunning;
}

void GeneratorView::describe(const Draft* draft)
{
    setLiveText(m_step, draft ? draft->step : Message());
}

Nothing GeneratorView::generate(LevelRecipe recipe, int count, const JobContext<Report>& context)
{
    for (int done = 0; done < count; ++done, recipe = recipe.next()) {
        const auto onProgress = [&](double share, std::int64_t) {
            context.amend([&](Report& report) { report.share = (done + share) / count; });
        };
        const auto onDraft = [&](Draft draft) {
            context.amend([&](Report& report) { report.drafts.push_back(std::move(draft)); });
        };
        Level level = generateLevel(recipe, {context.stop, onProgress, onDraft}).level;
        context.amend([&](Report& report) { report.levels.push_back(std::move(level)); });
    }
    return {};
}

void GeneratorView::receive(Report report)
{
    if (report.share)
        setShare(*m_bar, *report.share);
    std::ranges::move(report.levels, std::back_inserter(m_made));
    m_drafts->append(std::move(report.drafts));
}

void GeneratorView::finish(const Message& problem)
{
    m_drafts->finish();
    const auto count = static_cast<int>(m_made.size());
    setLiveText(m_outcome, [problem, count] {
        return problem.isEmpty() && count > 0 ? tr("Added %Ln level(s) to the collection.", nullptr, count)
                                              : translated(problem);
    });
    showState();
    if (count == 0)
        return;
    m_seed->setValue(m_seed->value() + count); // So that the next click makes others.
    const QScopedValueRollback adding(m_isAdding, true);
    m_document.addLevels(std::exchange(m_made, {}), tr("Generate Levels"));
    m_document.setCurrentIndex(m_document.currentIndex() + count - 1); // The drafts end with the last.
}

void GeneratorView::showState()
{
    m_start->setVisible(!m_job.isRunning());
    m_stop->setVisible(m_job.isRunning());
    m_bar->setVisible(m_job.isRunning());
    m_outcome->setVisible(!m_outcome->text().isEmpty());
}

} // namespace gridwright
