#pragma once

#include "core/trace/program_state.h"

#include <QPlainTextEdit>

namespace gridwright {

// The last of what a program has printed up to the playhead.
class OutputView : public QPlainTextEdit {
    Q_OBJECT

public:
    OutputView();

    void showOutput(const ProgramState& program);
    void reset();

    QSize sizeHint() const override { return minimumSizeHint(); }

private:
    std::size_t m_pieces = 0;
};

} // namespace gridwright
