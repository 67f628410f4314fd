#pragma once

#include "core/trace/algorithm_info.h"
#include "editor/own_algorithms/program_library.h"
#include "editor/watch/maze/parameter_rows.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QVBoxLayout;

namespace gridwright {

// What the forms for generators and for pathfinders share: the choice of an algorithm and of its rivals, a
// form for the settings, and the button that starts it.
class AlgorithmForm : public QWidget {
    Q_OBJECT

public:
    // Null if a built-in one is chosen.
    const OwnAlgorithm* chosenOwn() const { return ProgramLibrary::ownerOf(chosen()); }
    // Whether the chosen one or a rival is in this file.
    bool usesFile(const QString& path) const;

signals:
    void runRequested();

protected:
    // Null among the algorithms is a separator. The user's own generators, or else solvers, follow them.
    AlgorithmForm(const char* name, const std::vector<const AlgorithmInfo*>& algorithms, bool takesGenerators,
                  QPushButton* run, Message runText);

    const AlgorithmInfo& chosen() const;

    // Any other rivals are dropped.
    void choose(const AlgorithmInfo& algorithm, const std::vector<const AlgorithmInfo*>& rivals = {});

    // The chosen one, and then up to three to compare it with.
    std::vector<const AlgorithmInfo*> comparedAlgorithms() const;
    const std::vector<const AlgorithmInfo*>& algorithms() const { return m_algorithms; }
    void setComparable(const AlgorithmInfo& algorithm, bool isComparable);

    // It takes the summary's place, unless it is empty.
    void showObjection(const Message& objection);

    // Called whenever the choice changes.
    virtual void followChoice() = 0;

    QFormLayout* settings() const { return m_settings; }
    void addAboveButtons(QWidget* widget);

    void keyPressEvent(QKeyEvent* event) override;

private:
    void append(const AlgorithmInfo* algorithm);
    void listOwnAlgorithms();
    QWidget* makeOwnButtons();
    void showChoice();
    void showRivals();

    std::vector<const AlgorithmInfo*> m_algorithms;
    std::size_t m_builtInCount;
    bool m_takesGenerators;
    int m_chosenIndex = 0;
    QComboBox* m_choice;
    QLabel* m_summary;
    QFormLayout* m_settings;
    QPushButton* m_run;
    Message m_runText;
    QPushButton* m_compare;
    QVBoxLayout* m_layout;
    QMenu* m_rivalMenu;
    QWidget* m_ownButtons = nullptr;
    QPushButton* m_edit = nullptr;
    QList<QAction*> m_rivals; // One for each algorithm.
};

} // namespace gridwright
