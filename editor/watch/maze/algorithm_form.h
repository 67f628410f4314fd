#pragma once

#include "core/trace/algorithm_info.h"
#include "editor/watch/maze/parameter_rows.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace gridwright {

// What the forms for generators and for pathfinders share: the choice of an algorithm and of its rivals, a
// form for the settings, and the button that starts it.
class AlgorithmForm : public QWidget {
    Q_OBJECT

signals:
    void runRequested();

protected:
    // Null among the algorithms is a separator.
    AlgorithmForm(const char* name, std::vector<const AlgorithmInfo*> algorithms, QPushButton* run,
                  Message runText);

    const AlgorithmInfo& chosen() const;

    // Any other rivals are dropped.
    void choose(const AlgorithmInfo& algorithm, const std::vector<const AlgorithmInfo*>& rivals = {});

    // The chosen one, and then up to three to compare it with.
    std::vector<const AlgorithmInfo*> comparedAlgorithms() const;
    void setComparable(const AlgorithmInfo& algorithm, bool isComparable);

    // It takes the summary's place, unless it is empty.
    void showObjection(const Message& objection);

    // Called whenever the choice changes.
    virtual void followChoice() = 0;

    QFormLayout* settings() const { return m_settings; }
    void addAboveButtons(QWidget* widget);

    void keyPressEvent(QKeyEvent* event) override;

private:
    void showRivals();

    std::vector<const AlgorithmInfo*> m_algorithms;
    int m_chosenIndex = 0;
    QComboBox* m_choice;
    QLabel* m_summary;
    QFormLayout* m_settings;
    QPushButton* m_run;
    Message m_runText;
    QPushButton* m_compare;
    QVBoxLayout* m_layout;
    QList<QAction*> m_rivals; // One for each algorithm.
};

} // namespace gridwright
