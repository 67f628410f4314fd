#pragma once

#include "editor/play/maze/race.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace gridwright {

class VerdictCard;

// Chooses who races, and shows how it stands.
class RacePanel : public QWidget {
    Q_OBJECT

public:
    explicit RacePanel(const Race& race);

    Race::Racers racers() const;

    // For the banner over the board. Empty for none.
    QString headline() const;

    void showFailure(const Message& cause);

signals:
    void startRequested();

protected:
    // Enter starts the race from a field too.
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct RacerRow {
        QLabel* badge = nullptr;
        QComboBox* who = nullptr;
        QSpinBox* speed = nullptr;
        QLabel* wins = nullptr;
    };

    RacerRow makeRacerRow(int racer, const Message& keys);
    void listAlgorithms();
    QString nameOf(std::size_t racer) const;
    void showRace();

    const Race& m_race;
    std::array<RacerRow, 2> m_rows;
    std::vector<const Pathfinder*> m_choices{
        nullptr}; // For each entry of a row's list. The first is a person.
    QPushButton* m_start;
    QLabel* m_clock;
    VerdictCard* m_card;
};

} // namespace gridwright
