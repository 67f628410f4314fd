#pragma once

#include "core/base/message.h"

#include <QFrame>
#include <QTimer>

#include <functional>

class QLabel;
class QProgressBar;
class QPushButton;

namespace gridwright {

// Tells of problems and of slow work above the canvas, where a dialog would be in the way.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar();

    // Problems add up until they are dismissed, so that one cannot hide another.
    void addProblem(const Message& text);
    // A button beside the problems, until they are dismissed or another is offered.
    void offerRemedy(const Message& label, std::function<void()> remedy);
    void dismissProblems();
    QString problems() const;

    // Says how the document in sight was read. An empty text takes the row away.
    void showReading(const Message& text, bool canBeChanged);

    // Shown only if the work lasts long enough to be noticed.
    void beginWork(const Message& text);
    void showShareOfWork(double share);
    void endWork();

    // With Restore and Discard beside it. An empty text takes the offer away.
    void offerRecovery(const Message& text);

signals:
    void cancelRequested();
    void restoreRequested();
    void discardRequested();
    void otherReadingRequested();
    void readingDismissed();

private:
    void fillReadingRow();
    void fillRecoveryRow();
    void refresh();

    QList<Message> m_problems;
    QWidget* m_problemRow = new QWidget;
    QWidget* m_workRow = new QWidget;
    QWidget* m_recoveryRow = new QWidget;
    QWidget* m_readingRow = new QWidget;
    QLabel* m_problemText;
    QLabel* m_workText;
    QLabel* m_recoveryText;
    QLabel* m_readingText;
    QProgressBar* m_share;
    QPushButton* m_remedyButton;
    QPushButton* m_changeReading;
    std::function<void()> m_remedy;
    QTimer m_delay;
};

} // namespace gridwright
