#include "editor/own_algorithms/output_view.h"

#include "editor/own_algorithms/code_view.h"
#include "editor/widgets/live_text.h"

#include <QScrollBar>

namespace gridwright {

OutputView::OutputView()
{
    setObjectName("output");
    setLiveName(this, TR("Output"));
    setLive(this, "placeholderText", TR("What it prints appears here."));
    setReadOnly(true);
    setFocusPolicy(Qt::NoFocus); // The arrow keys step.
    setFont(codeFont());
}

void OutputView::showOutput(const ProgramState& program)
{
    const ProgramTable& pieces = program[TableId::Output];
    if (std::exchange(m_pieces, pieces.size()) == pieces.size())
        return;
    constexpr std::size_t mostBytes = 6000; // It may be laid out afresh in every frame.
    std::string text;
    for (auto piece = pieces.rbegin(); piece != pieces.rend() && text.size() < mostBytes; ++piece) {
        const std::string& more = piece->second.text;
        text.insert(0, more, more.size() - std::min(more.size(), mostBytes - text.size()));
    }
    if (text.size() == mostBytes)
        text.insert(0, "…");
    if (text.ends_with('\n'))
        text.pop_back();
    setPlainText(QString::fromStdString(text));
    moveCursor(QTextCursor::End);
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void OutputView::reset()
{
    m_pieces = 0;
    clear();
}

} // namespace gridwright
