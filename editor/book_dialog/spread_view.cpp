#include "editor/book_dialog/spread_view.h"

#include "editor/export/book_pages.h"
#include "editor/export/worksheet_output.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

namespace gridwright {

SpreadView::SpreadView(const BookPlan& plan)
    : m_plan(plan),
      m_picture(makeLabel()),
      m_place(makeLabel()),
      m_back(makeCommand(this, "previousPages", TR("Previous Pages"), TR("Turn back"), [this] { turnBy(-1); },
                         icon("step-back"), {Qt::CTRL | Qt::Key_Left})),
      m_forward(makeCommand(this, "nextPages", TR("Next Pages"), TR("Turn the page"), [this] { turnBy(1); },
                            icon("step-forward"), {Qt::CTRL | Qt::Key_Right}))
{
    m_picture->setObjectName("spread");
    setLiveName(m_picture, TR("Preview"));
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_picture->setMinimumSize(320, 240);
    m_place->setObjectName("pagesOnShow");
    m_place->setWordWrap(false);
    QHBoxLayout* row = makeRow({makeToolButton(m_back), m_place, makeToolButton(m_forward)});
    row->insertStretch(0);
    row->addStretch();
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->addWidget(m_picture, 1);
    layout->addLayout(row);

    m_slow.setSingleShot(true);
    m_slow.setInterval(600);
    connect(&m_slow, &QTimer::timeout, this, [this] {
        if (m_drawing.isRunning())
            setLiveText(m_picture, TR("Working…"));
    });
    m_soon.setSingleShot(true);
    m_soon.setInterval(40);
    connect(&m_soon, &QTimer::timeout, this, &SpreadView::draw);
    for (const auto change : {&BookPlan::puzzlesChanged, &BookPlan::settingsChanged, &BookPlan::opened})
        connect(&plan, change, this, &SpreadView::followBook);
    turnTo(0);
}

void SpreadView::showPuzzle(int row)
{
    if (row >= 0)
        turnTo((pagesOf(m_plan.book()).pageOf(row) + 1) / 2);
}

void SpreadView::resizeEvent(QResizeEvent* /*event*/)
{
    m_soon.start();
}

void SpreadView::turnTo(int spread)
{
    const int pages = pagesOf(m_plan.book()).pageCount();
    m_spread = std::clamp(spread, 0, pages / 2);
    m_back->setEnabled(m_spread > 0);
    m_forward->setEnabled(m_spread < pages / 2);
    if (m_spread > 0 && m_spread < pages / 2)
        setLiveText(m_place,
                    TR("Pages %1 and %2 of %3").arg(2L * m_spread).arg(2L * m_spread + 1).arg(pages));
    else
        setLiveText(m_place, TR("Page %1 of %2").arg(m_spread == 0 ? std::min(1, pages) : pages).arg(pages));
    m_drawing.cancel();
    m_soon.start();
}

void SpreadView::turnBy(int spreads)
{
    turnTo(m_spread + spreads);
    const Worksheet sheet = pagesOf(m_plan.book());
    const auto rows = std::views::iota(0, sheet.puzzleCount());
    const auto first =
        std::ranges::find(rows, m_spread, [&](int row) { return (sheet.pageOf(row) + 1) / 2; });
    emit puzzleReached(first == rows.end() ? -1 : *first);
}

void SpreadView::followBook()
{
    turnTo(m_spread);
    const auto measure = [book = m_plan.book()](const JobContext<>& context) {
        const Worksheet sheet = pagesOf(book);
        std::vector<double> sizes = sheet.cellSizes(sheet.puzzleCount(), {context.stop});
        std::vector<Message> warnings = flawsOf(book.puzzles);
        if (Message warning = sheet.pencilWarningFor(sizes); !warning.isEmpty())
            warnings.insert(warnings.begin(), std::move(warning));
        return std::pair(std::move(sizes), BookPlan::summaryOf(warnings));
    };
    m_measuring.start(measure,
                      {.onFinished = [this](const auto& found) { emit measured(found.first, found.second); },
                       .onFailed = [this](const Message& cause) { emit measured({}, cause); }});
}

void SpreadView::draw()
{
    const QSize pixels = (m_picture->size() - QSize(26, 26)) * devicePixelRatio();
    const auto work = [book = m_plan.book(), pixels, right = 2 * m_spread](const JobContext<>& context) {
        return pictureOfPages(pagesOf(book), {right - 1, right}, pixels, {context.stop});
    };
    const auto onFinished = [this](const QImage& image) {
        QPixmap picture = QPixmap::fromImage(image);
        picture.setDevicePixelRatio(devicePixelRatio());
        m_picture->setPixmap(picture);
    };
    m_slow.start();
    m_drawing.start(work, {.onFinished = onFinished,
                           .onFailed = [this](const Message& cause) { setLiveText(m_picture, cause); }});
}

} // namespace gridwright
