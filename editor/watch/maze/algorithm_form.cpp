#include "editor/watch/maze/algorithm_form.h"

#include "core/i18n/translation.h"
#include "editor/render/theme.h"
#include "editor/widgets/controls.h"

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

AlgorithmForm::AlgorithmForm(const char* name, std::vector<const AlgorithmInfo*> algorithms, QPushButton* run,
                             Message runText)
    : m_algorithms(std::move(algorithms)),
      m_choice(new QComboBox),
      m_summary(makeHint()),
      m_settings(makeFormLayout()),
      m_run(run),
      m_runText(std::move(runText)),
      m_compare(
          makeButton("compare", {}, TR("Choose up to three more that will run side by side with this one"))),
      m_layout(makeSectionLayout(this))
{
    m_choice->setObjectName(name);
    setLiveName(m_choice, TR("Algorithm"));
    m_choice->setMaxVisibleItems(static_cast<int>(m_algorithms.size()));
    m_summary->setObjectName("summary");
    auto* menu = new TickMenu(m_compare);
    for (const AlgorithmInfo* algorithm : m_algorithms) {
        if (!algorithm) {
            m_choice->insertSeparator(m_choice->count());
            m_rivals += menu->addSeparator();
            continue;
        }
        addLiveItem(m_choice, algorithm->name);
        m_rivals += menu->addAction(QString(), this, &AlgorithmForm::showRivals);
        setLiveText(m_rivals.last(), algorithm->name);
        m_rivals.last()->setObjectName("versus-" + QString::fromUtf8(algorithm->id));
        m_rivals.last()->setCheckable(true);
    }
    m_compare->setMenu(menu);
    onLanguageChange(this, [this] { showRivals(); });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(run, 1);
    buttons->addWidget(m_compare, 1);
    m_layout->setSpacing(6);
    m_layout->addWidget(m_choice);
    m_layout->addWidget(m_summary);
    m_layout->addLayout(m_settings);
    m_layout->addLayout(buttons);

    connect(run, &QPushButton::clicked, this, &AlgorithmForm::runRequested);
    connect(m_choice, &QComboBox::currentIndexChanged, this, [this](int index) {
        // Choosing a rival, to see its settings, keeps the comparison as it was.
        QAction* former = m_rivals[std::exchange(m_chosenIndex, index)];
        former->setChecked(former->isVisible() && m_rivals[index]->isChecked());
        showRivals();
        followChoice();
    });
    showRivals();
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
