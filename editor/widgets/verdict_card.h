#pragma once

#include "core/base/verdict.h"
#include "editor/widgets/live_text.h"

#include <QFrame>

class QLabel;

namespace gridwright {

// An answer, in a sign, a word and a sentence. It is hidden until it has one.
class VerdictCard : public QFrame {
    Q_OBJECT

public:
    VerdictCard();

    // The heading is the verdict's name unless another is given.
    void showVerdict(Verdict verdict, const LiveText& text, const LiveText& heading = {});

    void showThinking();
    // A further line, until the next verdict.
    void setDetail(const LiveText& text);
    QString heading() const;
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Verdict> m_verdict; // Empty while thinking.
    QLabel* m_heading;
    QLabel* m_text;
    QLabel* m_detail;
};

} // namespace gridwright
