#include "editor/play/maze/race_panel.h"

#include "core/i18n/translation.h"
#include "editor/own_algorithms/program_library.h"
#include "editor/play/counter_card.h"
#include "editor/render/sprites.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/verdict_card.h"

#include <QComboBox>
#include <QSpinBox>

namespace gridwright {

RacePanel::RacePanel(const Race& race)
    : m_race(race),
      m_start(makePrimaryButton("startRace", {}, TR("Count down, and race to the flag (Enter)"))),
      m_clock(makeHint()),
      m_card(new VerdictCard)
{
    m_rows = {makeRacerRow(0, TR("W, A, S and D")), makeRacerRow(1, TR("Arrow keys"))};
    auto* grid = new QGridLayout;
    for (int row = 0; const RacerRow& racer : m_rows) {
        grid->addWidget(racer.badge, row, 0);
        grid->addWidget(racer.who, row, 1);
        grid->addWidget(racer.wins, row, 2);
        grid->addWidget(racer.speed, row + 1, 1, 1, 2);
        racer.speed->hide();
        row += 2;
    }
    grid->setColumnStretch(1, 1);
    m_clock->setObjectName("raceClock");
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(10);
    layout->addLayout(grid);
    addWidgets(*layout, {m_start, m_clock, m_card});
    connect(m_start, &QPushButton::clicked, this, &RacePanel::startRequested);
    connect(&race, &Race::changed, this, &RacePanel::showRace);
    connect(&ProgramLibrary::instance(), &ProgramLibrary::changed, this, &RacePanel::listAlgorithms);
    onLanguageChange(this, [this] { showRace(); });
    listAlgorithms();
    showRace();
}

Race::Racers RacePanel::racers() const
{
    Race::Racers racers;
    std::ranges::transform(m_rows, racers.begin(), [this](const RacerRow& row) {
        return Race::Racer{m_choices[row.who->currentIndex()], 1.0 * row.speed->value()};
    });
    return racers;
}

QString RacePanel::headline() const
{
    constexpr double secondsOfGo = 0.6;
    switch (m_race.phase()) {
    case Race::Phase::Countdown:
        return QLocale().toString(m_race.countdown());
    case Race::Phase::Running:
        return m_race.seconds() < secondsOfGo ? tr("Go!") : QString();
    case Race::Phase::Over:
        return m_race.winner() ? tr("%1 wins!").arg(nameOf(*m_race.winner())) : tr("A draw");
    default:
        return {};
    }
}

void RacePanel::showFailure(const Message& cause)
{
    m_card->showVerdict(Verdict::Invalid, cause, TR("No race"));
}

void RacePanel::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        emit startRequested();
    else
        QWidget::keyPressEvent(event);
}

RacePanel::RacerRow RacePanel::makeRacerRow(int racer, const Message& keys)
{
    const Message player = TR("Player %1").arg(racer + 1);
    const RacerRow row{new QLabel, new QComboBox, new QSpinBox, makeHeading({}, 1.6)};
    constexpr int badgeSide = 26;
    QPixmap badge =
        QPixmap::fromImage(racerSprite(racer, qRound(badgeSide * devicePixelRatio()), themeFor(palette())));
    badge.setDevicePixelRatio(devicePixelRatio());
    row.badge->setPixmap(badge);

    row.who->setObjectName(QString("seat%1").arg(racer + 1));
    setLiveName(row.who, player);
    setLiveToolTip(row.who, TR("A person at the keyboard, or an algorithm"));
    row.who->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addLiveItem(row.who, keys);
    connect(row.who, &QComboBox::currentIndexChanged, row.speed,
            [speed = row.speed](int index) { speed->setVisible(index > 0); });

    row.speed->setObjectName(QString("speed%1").arg(racer + 1));
    setLiveName(row.speed, TR("Speed of %1").arg(player));
    setLiveToolTip(row.speed, TR("How many cells it looks at, or walks to, in a second"));
    row.speed->setRange(1, 1000);
    connect(row.speed, &QSpinBox::valueChanged, row.speed, [speed = row.speed](int cells) {
        setLive(speed, "suffix", [cells] { return tr(" cell(s) a second", "after a number", cells); });
    });
    row.speed->setValue(8);

    row.wins->setObjectName("wins");
    setLiveName(row.wins, TR("Wins of %1").arg(player));
    setLiveToolTip(row.wins, TR("Rounds won"));
    row.wins->setAlignment(Qt::AlignCenter);
    row.wins->setMinimumWidth(2 * fontMetrics().height());
    return row;
}

// A mouse cannot race, since racers do not start in a corner.
void RacePanel::listAlgorithms()
{
    const Race::Racers chosen = racers();
    m_choices = {nullptr};
    for (const Pathfinder& pathfinder : pathfinders())
        m_choices.push_back(&pathfinder);
    for (const OwnAlgorithm* own : ProgramLibrary::instance().listed()) {
        if (own->program.kind == ProgramKind::Solver)
            m_choices.push_back(&own->pathfinder);
    }
    for (std::size_t racer = 0; racer < m_rows.size(); ++racer) {
        QComboBox* who = m_rows[racer].who;
        who->setCurrentIndex(0);
        who->model()->removeRows(1, who->count() - 1);
        for (const Pathfinder* pathfinder : m_choices | std::views::drop(1)) {
            addLiveItem(who, pathfinder->name);
            if (pathfinder == chosen[racer].algorithm)
                who->setCurrentIndex(who->count() - 1);
        }
    }
}

QString RacePanel::nameOf(std::size_t racer) const
{
    const QString player = tr("Player %1").arg(racer + 1);
    const Pathfinder* algorithm = m_race.racers()[racer].algorithm;
    return algorithm ? tr("%1 (%2)").arg(player, translated(algorithm->name)) : player;
}

void RacePanel::showRace()
{
    const bool isOn = m_race.isOn();
    for (std::size_t racer = 0; racer < m_rows.size(); ++racer) {
        m_rows[racer].wins->setText(QLocale().toString(m_race.score()[racer]));
        m_rows[racer].who->setEnabled(!isOn);
        m_rows[racer].speed->setEnabled(!isOn);
    }
    const QString start = m_race.round() == 0 ? tr("Start Race") : tr("Rematch in a New Maze");
    m_start->setText(isOn ? tr("Stop") : start);
    m_clock->setVisible(m_race.game() != nullptr);
    if (const auto& game = m_race.game()) {
        m_clock->setText(tr("Round %1. Time %2. Moves %3 to %4.")
                             .arg(m_race.round())
                             .arg(clockText(m_race.seconds()))
                             .arg(game->movesOf(0))
                             .arg(game->movesOf(1)));
    }

    const std::size_t quitter = m_race.hasGivenUp(0) ? 0 : 1;
    if (m_race.phase() == Race::Phase::Over)
        m_card->showVerdict(Verdict::Solved,
                            TR("The score is %1 to %2.").arg(m_race.score()[0]).arg(m_race.score()[1]),
                            verbatim(headline()));
    else if (m_race.hasGivenUp(quitter))
        m_card->showVerdict(Verdict::Unknown, TR("%1 cannot find the goal.").arg(verbatim(nameOf(quitter))),
                            TR("Given up"));
    else
        m_card->hide();
}

} // namespace gridwright
