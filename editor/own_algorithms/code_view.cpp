#include "editor/own_algorithms/code_view.h"

#include "editor/render/theme.h"
#include "editor/widgets/live_text.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace gridwright {
namespace {

// Enough colour to find one's way in Python. It looks at one line at a time.
class PythonColours : public QSyntaxHighlighter {
public:
    explicit PythonColours(QPlainTextEdit& view) : QSyntaxHighlighter(view.document()), m_view(view) {}

protected:
    void highlightBlock(const QString& text) override
    {
        static const QRegularExpression token(
            "(#.*)|(\"\"\".*|\"[^\"]*\"|'[^']*')|\\b(?:and|as|break|class|continue|def|del|elif|else|except|"
            "for|from|if|"
            "import|in|is|lambda|not|or|pass|raise|return|try|while|with|yield|None|True|False)\\b");
        const Theme& theme = themeFor(m_view.palette());
        for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
            QColor colour = match.hasCaptured(2) ? theme.good : theme.accent;
            if (match.hasCaptured(1))
                colour = m_view.palette().placeholderText().color();
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      colour);
        }
    }

private:
    const QPlainTextEdit& m_view;
};

} // namespace

CodeView::CodeView() : m_highlighter(new PythonColours(*this))
{
    setObjectName("code");
    setLiveName(this, TR("Your program"));
    setLiveToolTip(this, TR("Click a line to run until it has next been carried out"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFocusPolicy(Qt::NoFocus); // The arrow keys step.
    setFont(codeFont());
    viewport()->setCursor(Qt::PointingHandCursor);
    m_numbers->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_numbers, qOverload<>(&QWidget::update));
}

void CodeView::setSource(const std::vector<std::string>& lines)
{
    if (lines == m_source)
        return;
    constexpr std::size_t mostLines = 5000; // More would hold up the window.
    constexpr std::size_t longestLine = 400;
    m_source = lines;
    QStringList shown;
    for (const std::string& line : lines | std::views::take(mostLines))
        shown += QString::fromStdString(line.substr(0, longestLine));
    setPlainText(shown.join('\n').replace(QChar::ParagraphSeparator, ' '));
    const int digits = std::max(2, static_cast<int>(QString::number(shown.size()).size()));
    setViewportMargins((digits + 1) * fontMetrics().horizontalAdvance('0') + 2, 0, 0, 0);
    m_numbers->resize(viewportMargins().left(), height());
    m_line = 0;
    light();
}

void CodeView::setCurrentLine(int line, bool hasFailed)
{
    if (line == m_line && hasFailed == m_hasFailed)
        return;
    m_line = line;
    m_hasFailed = hasFailed;
    light();
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    setAccessibleDescription(block.text());
    if (!block.isValid())
        return;
    // It scrolls only when it must, so that a loop that fits stays still.
    const QTextCursor cursor(block);
    const bool isInSight = viewport()->rect().contains(cursorRect(cursor));
    if (!isInSight) {
        setTextCursor(cursor);
        centerCursor();
    }
}

QSize CodeView::minimumSizeHint() const
{
    return {100, 8 * fontMetrics().height()};
}

int CodeView::goodWidth() const
{
    constexpr int columns = 66; // With the line numbers and the panel's margins.
    return columns * fontMetrics().horizontalAdvance('0');
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_numbers && event->type() == QEvent::Paint)
        paintNumbers();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    m_numbers->setGeometry(contentsRect().left(), contentsRect().top(), viewportMargins().left(),
                           contentsRect().height());
}

void CodeView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_source.empty()) {
        m_highlighter->rehighlight();
        light();
    }
}

void CodeView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        emit lineClicked(cursorForPosition(event->pos()).blockNumber() + 1);
}

void CodeView::paintNumbers()
{
    QPainter painter(m_numbers);
    painter.setFont(font());
    const Theme& theme = themeFor(palette());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRect box = blockBoundingGeometry(block).translated(contentOffset()).toRect();
        if (box.top() > height())
            break;
        const QRect place(0, box.top(), m_numbers->width(), fontMetrics().height());
        const bool isCurrent = block.blockNumber() + 1 == m_line;
        if (isCurrent)
            painter.fillRect(place, m_hasFailed ? theme.bad : theme.accent);
        painter.setPen(isCurrent ? theme.floor : palette().placeholderText().color());
        painter.drawText(place.adjusted(0, 0, -4, 0), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

void CodeView::light()
{
    const QTextBlock block = document()->findBlockByNumber(m_line - 1);
    QTextEdit::ExtraSelection lit{QTextCursor(block), {}};
    lit.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    lit.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    lit.format.setBackground(themeFor(palette()).of(m_hasFailed ? Mark::Flagged : Mark::Visited).fill);
    lit.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(block.isValid() ? QList{lit} : QList<QTextEdit::ExtraSelection>());
    m_numbers->update();
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(0.95 * QApplication::font().pointSizeF());
    return font;
}

} // namespace gridwright
