#include "editor/watch/maze/algorithm_form.h"

#include "core/i18n/translation.h"
#include "editor/own_algorithms/text_editor.h"
#include "editor/render/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QMenu>

namespace gridwright {
namespace {

constexpr std::size_t mostCompared = 4;

// It stays open while entries are ticked.
class TickMenu : public QMenu {
public:
    using QMenu::QMenu;

protected:
    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (QAction* action = actionAt(event->pos()); action && action->isCheckable() && action->isEnabled())
            action->trigger();
        else
            QMenu::mouseReleaseEvent(event);
    }
};

} // namespace

AlgorithmForm::AlgorithmForm(const char* name, const std::vector<const AlgorithmInfo*>& algorithms,
                             bool takesGenerators, QPushButton* run, Message runText)
    : m_builtInCount(algorithms.size()),
      m_takesGenerators(takesGenerators),
      m_choice(new QComboBox),
      m_summary(makeHint()),
      m_settings(makeFormLayout()),
      m_run(run),
      m_runText(std::move(runText)),
      m_compare(
          makeButton("compare", {}, TR("Choose up to three more that will run side by side with this one"))),
      m_layout(makeSectionLayout(this)),
      m_rivalMenu(new TickMenu(m_compare))
{
    m_choice->setObjectName(name);
    setLiveName(m_choice, TR("Algorithm"));
    m_choice->setMaxVisibleItems(30);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon); // A command can be long.
    m_summary->setObjectName("summary");
    for (const AlgorithmInfo* algorithm : algorithms)
        append(algorithm);
    m_compare->setMenu(m_rivalMenu);
    onLanguageChange(this, [this] { showRivals(); });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(run, 1);
    buttons->addWidget(m_compare, 1);
    m_layout->setSpacing(6);
    auto* choice = new QHBoxLayout;
    choice->addWidget(m_choice, 1);
    choice->addWidget(makeOwnButtons());
    m_layout->addLayout(choice);
    m_layout->addWidget(m_summary);
    m_layout->addLayout(m_settings);
    m_layout->addLayout(buttons);

    connect(run, &QPushButton::clicked, this, &AlgorithmForm::runRequested);
    connect(m_choice, &QComboBox::currentIndexChanged, this, [this](int index) {
        // Choosing a rival, to see its settings, keeps the comparison as it was.
        QAction* former = m_rivals[std::exchange(m_chosenIndex, index)];
        former->setChecked(former->isVisible() && m_rivals[index]->isChecked());
        showChoice();
        followChoice();
    });
    connect(&ProgramLibrary::instance(), &ProgramLibrary::changed, this, [this] {
        listOwnAlgorithms();
        followChoice();
    });
    listOwnAlgorithms();
}

bool AlgorithmForm::usesFile(const QString& path) const
{
    return std::ranges::any_of(comparedAlgorithms(), [&](const AlgorithmInfo* algorithm) {
        const OwnAlgorithm* own = ProgramLibrary::ownerOf(*algorithm);
        return own && own->program.file == path;
    });
}

const AlgorithmInfo& AlgorithmForm::chosen() const
{
    return *m_algorithms[m_choice->currentIndex()];
}

void AlgorithmForm::choose(const AlgorithmInfo& algorithm, const std::vector<const AlgorithmInfo*>& rivals)
{
    m_choice->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_algorithms, &algorithm) - m_algorithms.begin()));
    for (int index = 0; index < m_rivals.size(); ++index)
        m_rivals[index]->setChecked(std::ranges::count(rivals, m_algorithms[index]) > 0);
    showRivals();
}

std::vector<const AlgorithmInfo*> AlgorithmForm::comparedAlgorithms() const
{
    std::vector all{&chosen()};
    for (int index = 0; index < m_rivals.size(); ++index) {
        if (m_rivals[index]->isChecked() && index != m_choice->currentIndex())
            all.push_back(m_algorithms[index]);
    }
    return all;
}

void AlgorithmForm::setComparable(const AlgorithmInfo& algorithm, bool isComparable)
{
    QAction* rival = m_rivals[std::ranges::find(m_algorithms, &algorithm) - m_algorithms.begin()];
    if (rival->isVisible() == isComparable)
        return;
    rival->setChecked(false);
    rival->setVisible(isComparable);
    showRivals();
}

void AlgorithmForm::showObjection(const Message& objection)
{
    QPalette colours;
    if (!objection.isEmpty())
        colours.setColor(QPalette::PlaceholderText, themeFor(palette()).warning);
    m_summary->setPalette(colours);
    m_summary->setVisible(!objection.isEmpty() || !chosen().isProgram); // Its source needs the room.
    setLiveText(m_summary, objection.isEmpty() ? chosen().summary : TR("Unavailable. %1").arg(objection));
}

void AlgorithmForm::addAboveButtons(QWidget* widget)
{
    m_layout->insertWidget(m_layout->count() - 1, widget);
}

void AlgorithmForm::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        emit runRequested();
    else
        QWidget::keyPressEvent(event);
}

void AlgorithmForm::append(const AlgorithmInfo* algorithm)
{
    m_algorithms.push_back(algorithm);
    if (!algorithm) {
        m_choice->insertSeparator(m_choice->count());
        m_rivals += m_rivalMenu->addSeparator();
        return;
    }
    addLiveItem(m_choice, algorithm->name);
    m_rivals += m_rivalMenu->addAction(QString(), this, &AlgorithmForm::showRivals);
    setLiveText(m_rivals.last(), [algorithm] { return withLiteralAmpersands(translated(algorithm->name)); });
    m_rivals.last()->setObjectName("versus-" + QString::fromStdString(algorithm->id));
    m_rivals.last()->setCheckable(true);
}

void AlgorithmForm::listOwnAlgorithms()
{
    const std::vector<const AlgorithmInfo*> compared = comparedAlgorithms();
    const QSignalBlocker blocker(m_choice);
    for (; m_algorithms.size() > m_builtInCount; m_algorithms.pop_back()) {
        m_choice->removeItem(m_choice->count() - 1);
        delete m_rivals.takeLast();
    }
    for (const OwnAlgorithm* own : ProgramLibrary::instance().listed()) {
        if ((own->program.kind == ProgramKind::Generator) != m_takesGenerators)
            continue;
        if (m_algorithms.size() == m_builtInCount)
            append(nullptr);
        append(&own->info());
    }
    const bool isStillListed = std::ranges::count(m_algorithms, compared.front()) > 0;
    choose(isStillListed ? *compared.front() : *m_algorithms.front(), compared);
    m_chosenIndex = m_choice->currentIndex();
    showChoice();
}

QWidget* AlgorithmForm::makeOwnButtons()
{
    m_edit =
        makeButton("editAlgorithm", TR("Edit"), TR("Open the file in your editor. Saving it runs it again."));
    m_edit->setProperty("compact", true);
    connect(m_edit, &QPushButton::clicked, this, [this] { openInEditor(chosenOwn()->program.file); });
    QToolButton* remove = makeToolButton(makeCommand(
        this, "removeAlgorithm", TR("Remove"), TR("Take it off the list. Its file stays."),
        [this] { ProgramLibrary::instance().remove(*chosenOwn()); }, icon("close")));
    remove->setProperty("compact", true);
    m_ownButtons = new QWidget;
    m_ownButtons->setLayout(makeRow({m_edit, remove}));
    m_ownButtons->layout()->setContentsMargins({});
    return m_ownButtons;
}

void AlgorithmForm::showChoice()
{
    const OwnAlgorithm* own = chosenOwn();
    m_ownButtons->setVisible(own != nullptr);
    m_edit->setVisible(own && !own->program.file.isEmpty());
    showRivals();
}

void AlgorithmForm::showRivals()
{
    m_rivals[m_choice->currentIndex()]->setChecked(true);
    const std::size_t count = comparedAlgorithms().size();
    for (int index = 0; index < m_rivals.size(); ++index)
        m_rivals[index]->setEnabled(index != m_choice->currentIndex() &&
                                    (count < mostCompared || m_rivals[index]->isChecked()));
    m_run->setText(count == 1 ? translated(m_runText) : tr("Run All %1").arg(count));
    m_compare->setText(count == 1 ? tr("Compare")
                                  : tr("With %Ln other(s)", nullptr, static_cast<int>(count) - 1));
}

} // namespace gridwright
