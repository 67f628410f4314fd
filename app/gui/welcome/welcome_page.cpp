#include "app/gui/welcome/welcome_page.h"

#include "app/gui/files/last_places.h"
#include "app/gui/files/recent_files.h"
#include "app/gui/pages/workspace.h"
#include "app/gui/welcome/examples.h"
#include "core/i18n/translation.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/settings.h"

#include <QDir>
#include <QEvent>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace gridwright {

namespace {

constexpr QSize pictureSize(130, 108);
constexpr int mostInRow = 6;
constexpr int exampleGap = 8;
constexpr int sideWidth = 236;

// It paints its picture itself, and so is sharp on any screen and follows the theme.
class ExampleButton : public QToolButton {
public:
    explicit ExampleButton(Example example) : m_example(std::move(example))
    {
        setObjectName(m_example.id);
        setProperty("card", true);
        setLiveName(this, m_example.title);
        setLive(this, "accessibleDescription", m_example.subtitle);
        setLiveToolTip(this, phrase("gridwright::WelcomePage", "Open this example and watch it run"));
        setCursor(Qt::PointingHandCursor);
        setFixedSize(pictureSize + QSize(2 * margin + 8, 3 * margin + 2 * fontMetrics().height()));
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QToolButton::paintEvent(event);
        const QPalette colours = QGuiApplication::palette();
        const Theme& theme = themeFor(colours);
        if (const std::pair look(&theme, devicePixelRatio()); std::exchange(m_look, look) != look)
            m_picture = m_example.picture(pictureSize * devicePixelRatio(), theme);

        QPainter painter(this);
        painter.drawImage(QRect(QPoint((width() - pictureSize.width()) / 2, margin), pictureSize), m_picture);
        const QRect first(2, 2 * margin + pictureSize.height(), width() - 4, fontMetrics().height());
        painter.setPen(QGuiApplication::palette().placeholderText().color());
        painter.drawText(
            first.translated(0, first.height()), Qt::AlignCenter,
            fontMetrics().elidedText(translated(m_example.subtitle), Qt::ElideRight, first.width()));
        QFont strong = font();
        strong.setWeight(QFont::DemiBold);
        painter.setFont(strong);
        painter.setPen(QGuiApplication::palette().text().color());
        painter.drawText(first, Qt::AlignCenter, translated(m_example.title));
    }

private:
    static constexpr int margin = 8;

    Example m_example;
    std::pair<const Theme*, double> m_look;
    QImage m_picture;
};

QLayout* makeMasthead(const Message& tagline)
{
    auto* logo = new QLabel;
    logo->setPixmap(QGuiApplication::windowIcon().pixmap(56));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    addWidgets(*words,
               {makeHeading(verbatim(QGuiApplication::applicationDisplayName()), 2.2), makeHint(tagline)});

    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(logo);
    row->addLayout(words, 1);
    return row;
}

} // namespace

WelcomePage::WelcomePage(const QList<QAction*>& starters, Workspace& workspace)
    : m_continue(makePrimaryButton("continueGame", {}, TR("Go on with the level that you played last")))
{
    connect(m_continue, &QPushButton::clicked, this, [this, &workspace] {
        returnToLastGame();
        if (const QString place = lastGame().value_or(LastGame()).place; place == starterLevelsPlace)
            openStarterLevels(workspace);
        else
            emit fileChosen(place);
    });
    auto* body = new QHBoxLayout;
    body->setSpacing(28);
    body->addWidget(makeSide(starters));
    body->addWidget(m_gallery);
    auto* grid = new QGridLayout(m_gallery);
    grid->setContentsMargins({});
    grid->setSpacing(exampleGap);
    grid->addWidget(makeHeading(TR("Watch an example")), 0, 0, 1, 2);
    for (const Example& example : examples()) {
        auto* button = new ExampleButton(example);
        connect(button, &QToolButton::clicked, &workspace, [this, &workspace, example] {
            if (example.open)
                example.open(workspace);
            else
                emit pythonExampleChosen(example.pythonFile);
        });
        m_examples += button;
    }
    grid->setRowStretch(static_cast<int>(m_examples.size()) + 1, 1);
    arrangeExamples(mostInRow);

    auto* sheet = new QWidget;
    auto* centred = new QGridLayout(sheet);
    centred->setVerticalSpacing(24);
    centred->addLayout(
        makeMasthead(
            TR("Draw or import mazes and Sokoban levels. Watch algorithms at work, play, and publish.")),
        1, 1);
    centred->addLayout(body, 2, 1);
    centred->setColumnStretch(0, 1);
    centred->setColumnStretch(2, 1);
    centred->setRowStretch(0, 2);
    centred->setRowStretch(3, 3);
    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    showRecentFiles();
}

void WelcomePage::showRecentFiles()
{
    constexpr int mostShown = 6;
    for (QWidget* old : m_recent->findChildren<QWidget*>()) {
        old->hide();
        old->deleteLater();
    }
    const QStringList paths = settings::recentFiles.value().mid(0, mostShown);
    if (!paths.isEmpty())
        m_recent->layout()->addWidget(makeHeading(TR("Recent files")));
    for (const QString& path : paths) {
        const QString shown =
            fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, sideWidth);
        QPushButton* link = makeButton("recentFile", verbatim(withLiteralAmpersands(shown)),
                                       verbatim(asPlainToolTip(QDir::toNativeSeparators(path))));
        link->setCursor(Qt::PointingHandCursor);
        connect(link, &QPushButton::clicked, this, [this, path] { emit fileChosen(path); });
        m_recent->layout()->addWidget(link);
    }
}

void WelcomePage::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    const std::optional<LastGame> game = lastGame();
    m_continue->setVisible(game.has_value());
    if (!game)
        return;
    setLiveText(m_continue, [this, shown = *game] {
        const QString name = shown.place == starterLevelsPlace
                                 ? translated(phrase("Examples", "Starter levels"))
                                 : QFileInfo(shown.place).fileName();
        return tr("Continue level %L1\n%2")
            .arg(shown.level + 1)
            .arg(withLiteralAmpersands(fontMetrics().elidedText(name, Qt::ElideMiddle, sideWidth * 3 / 4)));
    });
}

// A narrow window scrolls down, not sideways.
void WelcomePage::resizeEvent(QResizeEvent* event)
{
    const int beside = widget()->minimumSizeHint().width() - m_gallery->minimumSizeHint().width();
    const int room = width() - verticalScrollBar()->sizeHint().width() - beside + exampleGap;
    arrangeExamples(std::clamp(room / (m_examples.front()->width() + exampleGap), 2, mostInRow));
    QScrollArea::resizeEvent(event);
}

void WelcomePage::arrangeExamples(int inRow)
{
    if (std::exchange(m_inRow, inRow) == inRow)
        return;
    auto* grid = qobject_cast<QGridLayout*>(m_gallery->layout());
    for (int index = 0; index < m_examples.size(); ++index) {
        grid->removeWidget(m_examples[index]);
        grid->addWidget(m_examples[index], 1 + index / inRow, index % inRow);
    }
}

QWidget* WelcomePage::makeSide(const QList<QAction*>& starters)
{
    auto* side = new QWidget;
    side->setMinimumWidth(sideWidth);
    QVBoxLayout* column = makeSectionLayout(side);
    column->addWidget(makeHeading(TR("Start")));
    column->addWidget(m_continue);
    m_continue->hide();
    for (QAction* action : starters) {
        QToolButton* button = makeToolButton(action, Qt::ToolButtonTextBesideIcon);
        button->setProperty("card", true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        column->addWidget(button);
    }
    column->addSpacing(4);
    column->addWidget(m_recent);
    column->addStretch();
    makeSectionLayout(m_recent)->setSpacing(0);
    return side;
}

} // namespace gridwright
