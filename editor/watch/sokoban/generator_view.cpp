#include "editor/watch/sokoban/generator_view.h"

#include "core/i18n/translation.h"
#include "core/jobs/inbox.h"
#include "core/jobs/latest.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/remembered.h"
#include "editor/widgets/seed_field.h"
#include "editor/widgets/size_field.h"

#include <QComboBox>
#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace gridwright {

namespace {

constexpr int mostLevelsAtOnce = 100;

struct Mailbox {
    Inbox<Draft> drafts;
    Inbox<Level> levels;
    Latest<double> share;
};

void generateLevels(LevelRecipe recipe, int count, Mailbox& mail, const JobContext& context)
{
    for (int done = 0; done < count; ++done, recipe = recipe.next()) {
        const auto onProgress = [&](double share, std::int64_t) {
            mail.share.set((done + share) / count);
            context.announce();
        };
        mail.levels.add(generateLevel(recipe, {context.stop, onProgress,
                                               [&](Draft draft) { mail.drafts.add(std::move(draft)); }})
                            .level);
    }
}

QSpinBox* makeCountField(const char* name, int most, int usual)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(1, most);
    field->setValue(usual);
    return field;
}

} // namespace

GeneratorView::GeneratorView(SokobanDocument& document)
    : m_document(document),
      m_size(new SizeField(mostGeneratedSide)),
      m_boxes(makeCountField("boxes", mostGeneratedBoxes, LevelRecipe().boxes)),
      m_difficulty(new QComboBox),
      m_count(makeCountField("levelCount", mostLevelsAtOnce, 1)),
      m_seed(new SeedField),
      m_start(makePrimaryButton("generateLevel", tr("Generate"),
                                tr("Make levels, and add them after the current one"))),
      m_stop(makeButton("stopGenerating", tr("Stop"), tr("Stop, and keep the levels that are finished"))),
      m_bar(makeProgressBar(tr("Progress"))),
      m_outcome(makeLabel()),
      m_step(makeLabel())
{
    m_size->setValue(LevelRecipe().size);
    m_difficulty->setObjectName("difficulty");
    for (const DifficultyInfo& info : difficulties())
        m_difficulty->addItem(translated(info.name));
    m_difficulty->setCurrentIndex(static_cast<int>(LevelRecipe().difficulty));
    remember(m_difficulty, "generate/difficulty");
    remember(m_boxes, "generate/boxes");
    m_outcome->setObjectName("generatorOutcome");
    m_step->setObjectName("generatorStep");

    QFormLayout* form = makeFormLayout();
    form->addRow(tr("Size"), m_size);
    form->addRow(tr("Boxes"), m_boxes);
    form->addRow(tr("Difficulty"), m_difficulty);
    form->addRow(tr("Levels"), m_count);
    form->addRow(tr("Seed"), m_seed);
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->addLayout(form);
    addWidgets(*layout, {m_start, m_stop, m_bar, m_outcome, m_step});
    layout->addWidget(makeHint(tr("A twist is a straight line of pushes, or taking up another box. "
                                  "Difficulty is the fewest twists that solve the level.")));

    connect(m_start, &QPushButton::clicked, this, &GeneratorView::start);
    connect(m_seed, &SeedField::rolled, this, &GeneratorView::start);
    connect(m_stop, &QPushButton::clicked, this, &GeneratorView::stop);
    connect(&document, &Document::boardChanged, this, [this] {
        if (m_drafts && !m_job && !m_isAdding) {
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
    const LevelRecipe recipe{m_size->value(), m_boxes->value(),
                             static_cast<Difficulty>(m_difficulty->currentIndex()), m_seed->value()};
    const auto mail = std::make_shared<Mailbox>();
    m_job = std::make_unique<Job>([recipe, count = m_count->value(), mail](const JobContext& context) {
        generateLevels(recipe, count, *mail, context);
        return std::any();
    });
    m_collect = [this, mail] {
        setShare(*m_bar, mail->share.get());
        std::ranges::move(mail->levels.take(), std::back_inserter(m_made));
        m_drafts->append(mail->drafts.take());
    };
    connect(m_job.get(), &Job::announced, this, m_collect);
    connect(m_job.get(), &Job::finished, this, [this] { finish({}); });
    connect(m_job.get(), &Job::failed, this, [this](const Message& cause) { finish(translated(cause)); });
    m_drafts = std::make_unique<ListPlayback<Draft>>();
    m_outcome->clear();
    setShare(*m_bar, 0);
    showState();
    emit draftsReplaced();
}

bool GeneratorView::stop()
{
    const bool wasRunning = m_job != nullptr;
    if (wasRunning)
        finish({});
    return wasRunning;
}

void GeneratorView::describe(const Draft* draft)
{
    m_step->setText(draft ? translated(draft->step) : QString());
}

void GeneratorView::finish(const QString& problem)
{
    m_job.reset();
    m_collect();
    m_drafts->finish();
    const auto count = static_cast<int>(m_made.size());
    m_outcome->setText(problem.isEmpty() && count > 0
                           ? tr("Added %Ln level(s) to the collection.", nullptr, count)
                           : problem);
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
    m_start->setVisible(!m_job);
    m_stop->setVisible(m_job != nullptr);
    m_bar->setVisible(m_job != nullptr);
    m_outcome->setVisible(!m_outcome->text().isEmpty());
}

} // namespace gridwright
