#pragma once

#include "core/maze/scene.h"
#include "core/trace/algorithm_info.h"
#include "editor/own_algorithms/program_library.h"
#include "editor/watch/maze/parameter_rows.h"
#include "editor/widgets/live_text.h"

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
    void showSummary(bool isShown);

    // The algorithms and the settings, as a scene holds them.
    Scene setup() const;
    // Throws, and may leave the form half changed, if a name or a value is not known.
    void setUp(const Scene& scene);
    bool hasOwnAlgorithm() const;

signals:
    void runRequested();

protected:
    using Settings = decltype(Scene::settings);
    // The chosen algorithm again, with one setting changed.
    struct Variant {
        std::string setting; // NAME=VALUE
        LiveText label;
    };
    struct VariantMenu {
        Message title;
        std::vector<Variant> variants;
    };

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

    // Those that were offered before stay ticked.
    void offerVariants(const std::vector<VariantMenu>& menus);
    std::vector<std::string> comparedVariants() const;

    virtual Settings currentSettings() const = 0;
    virtual void applySettings(Settings settings) = 0;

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
    const AlgorithmInfo& algorithmNamed(const std::string& name) const;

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
    QList<QMenu*> m_variantMenus;
    QList<QAction*> m_variants; // Each has its setting for its data.
    bool m_showsSummary = true;
    bool m_hasObjection = false;
};

} // namespace gridwright
