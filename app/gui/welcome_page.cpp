#include "app/gui/welcome_page.h"

#include "app/gui/recent_files.h"
#include "editor/widgets/controls.h"

#include <QDir>
#include <QEvent>
#include <QGuiApplication>

namespace gridwright {
namespace {

constexpr QSize pictureSize(184, 136);

QLayout* makeMasthead(const QString& tagline)
{
    auto* logo = new QLabel;
    logo->setPixmap(QGuiApplication::windowIcon().pixmap(56));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(makeHeading(QGuiApplication::applicationDisplayName(), 2.2));
    words->addWidget(makeHint(tagline));
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(logo);
    row->addLayout(words, 1);
    return row;
}

QLayout* makeStarterRow(const QList<QAction*>& starters)
{
    auto* row = new QHBoxLayout;
    for (QAction* action : starters) {
        QToolButton* button = makeToolButton(action, Qt::ToolButtonTextBesideIcon);
        button->setObjectName("example");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button, 1);
    }
    return row;
}

} // namespace

WelcomePage::WelcomePage(const QList<QAction*>& starters, Workspace& workspace)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addStretch(2);
    column->addLayout(
        makeMasthead(tr("Draw mazes and Sokoban levels, and watch algorithms make and solve them.")));
    column->addSpacing(14);
    column->addWidget(makeHeading(tr("Start")));
    column->addLayout(makeStarterRow(starters));
    column->addSpacing(10);
    column->addWidget(makeHeading(tr("Watch an example")));
    column->addLayout(makeExampleRow(workspace));
    column->addSpacing(10);
    column->addWidget(m_recent);
    column->addStretch(3);
    makeSectionLayout(m_recent)->setSpacing(0);

    auto* sheet = new QWidget;
    auto* centred = new QHBoxLayout(sheet);
    centred->addStretch(1);
    centred->addLayout(column);
    centred->addStretch(1);
    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    paintExamples();
    showRecentFiles();
}

void WelcomePage::showRecentFiles()
{
    constexpr int mostShown = 5;
    for (QWidget* old : m_recent->findChildren<QWidget*>()) {
        old->hide();
        old->deleteLater();
    }
    const QStringList paths = recentFiles().mid(0, mostShown);
    if (!paths.isEmpty())
        m_recent->layout()->addWidget(makeHeading(tr("Recent files")));
    for (const QString& path : paths) {
        const QString shown = fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle,
                                                       4 * pictureSize.width());
        QPushButton* link = makeButton("recentFile", withLiteralAmpersands(shown), tr("Open this file"));
        link->setCursor(Qt::PointingHandCursor);
        connect(link, &QPushButton::clicked, this, [this, path] { emit fileChosen(path); });
        m_recent->layout()->addWidget(link);
    }
}

void WelcomePage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        paintExamples();
    QScrollArea::changeEvent(event);
}

QLayout* WelcomePage::makeExampleRow(Workspace& workspace)
{
    auto* row = new QHBoxLayout;
    for (const Example& example : examples()) {
        QAction* action =
            makeAction(this, "openExample", example.title, tr("Open this example and watch it run"));
        connect(action, &QAction::triggered, this, [&workspace, open = example.open] { open(workspace); });
        QToolButton* button = makeToolButton(action, Qt::ToolButtonTextUnderIcon);
        button->setObjectName("example");
        button->setIconSize(pictureSize);
        row->addWidget(button);
        m_examples.emplace_back(button, example);
    }
    return row;
}

void WelcomePage::paintExamples()
{
    for (const auto& [button, example] : m_examples) {
        QPixmap picture =
            QPixmap::fromImage(example.picture(pictureSize * devicePixelRatio(), themeFor(palette())));
        picture.setDevicePixelRatio(devicePixelRatio());
        button->defaultAction()->setIcon(picture);
    }
}

} // namespace gridwright
