#include "editor/play/marble/marble_panel.h"

#include "editor/model_view/model_form.h"
#include "editor/play/counter_card.h"
#include "editor/play/gamepads.h"
#include "editor/play/marble/marble_game.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/verdict_card.h"

namespace gridwright {

MarblePanel::MarblePanel(MarbleGame& game, QAction* restart)
    : m_game(game),
      m_nextMaze(makeCommand(this, "nextMaze", TR("Next Maze"), TR("Roll through the maze of the next seed"),
                             [&game] { game.goToNextMaze(); }, icon("dice"), {Qt::Key_N})),
      m_counters(new CounterCard({TR("Time"), TR("Best"), TR("Falls")})),
      m_card(new VerdictCard),
      m_seed(makeHint()),
      m_padHint(makeHint(TR("On the gamepad, the stick rolls, A and B take lifts, Y restarts, and Start goes "
                            "to the next maze.")))
{
    const auto addStyle = [this](ModelStyle style, const char* name, const Message& text,
                                 const Message& help) {
        const auto choose = [style] {
            ModelSettings settings = ModelPreferences::value();
            settings.style = style;
            ModelPreferences::instance().set(settings);
        };
        m_styles.addAction(makeCommand(this, name, text, help, choose))->setCheckable(true);
    };
    addStyle(ModelStyle::Walls, "marbleWalls", TR("Walls"), TR("Roll between walls"));
    addStyle(ModelStyle::Paths, "marblePaths", TR("Raised Paths"),
             TR("Roll on paths that the marble can fall from"));

    auto* buttons = new QHBoxLayout;
    for (QAction* action : {restart, m_nextMaze}) {
        QToolButton* button = makeToolButton(action, Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        buttons->addWidget(button, 1);
    }
    m_seed->setObjectName("marbleSeed");
    m_padHint->setObjectName("padHint");
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(10);
    layout->addWidget(m_counters);
    layout->addLayout(buttons);
    addWidgets(*layout,
               {makeSegments(m_styles.actions()), m_card, m_seed,
                makeHint(TR("Roll to the flag with the arrow keys, or hold the left button where the marble "
                            "should go. Page Up, Page Down or the right button takes a lift.")),
                m_padHint});

    connect(&game, &MarbleGame::runChanged, this, &MarblePanel::showGame);
    connect(&game, &MarbleGame::arrived, this, &MarblePanel::showGame);
    connect(&game, &MarbleGame::advanced, this, &MarblePanel::showCounters);
    onLanguageChange(this, [this] { showGame(); });
}

void MarblePanel::showEvent(QShowEvent* /*event*/)
{
    connect(&Gamepads::instance(), &Gamepads::countChanged, this, &MarblePanel::showGame,
            Qt::UniqueConnection);
    showGame();
}

void MarblePanel::showGame()
{
    if (!isVisible())
        return;
    m_styles.actions().at(static_cast<int>(ModelPreferences::value().style))->setChecked(true);
    m_padHint->setVisible(Gamepads::instance().count() > 0);
    showCounters();

    const MarbleRun* run = m_game.run();
    const auto recipe = run ? run->course().maze.recipe : std::nullopt;
    m_seed->setText(recipe && !recipe->edited ? tr("This is the maze of seed %1.").arg(recipe->seed)
                                              : QString());
    m_seed->setVisible(!m_seed->text().isEmpty());
    if (run && run->phase() == MarbleRun::Phase::Arrived)
        m_card->showVerdict(Verdict::Solved, TR("R tries this maze again, and N goes to the next."),
                            m_game.isNewBest() ? TR("Your best time") : TR("You reached the goal"));
    else if (run && !run->course().hasRoute)
        m_card->showVerdict(Verdict::Unsolvable, TR("The start is walled off from the goal."),
                            TR("No way through"));
    else
        m_card->hide();
}

void MarblePanel::showCounters()
{
    const MarbleRun* run = m_game.run();
    const auto best = m_game.bestSeconds();
    m_counters->setValues(run ? QStringList{clockText(run->seconds()), best ? clockText(*best) : QString(),
                                            QLocale().toString(run->falls())}
                              : QStringList());
}

} // namespace gridwright
