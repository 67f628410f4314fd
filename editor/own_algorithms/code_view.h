#pragma once

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace gridwright {

// A program's source, with line numbers, and with the line of the latest step lit.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeView();

    // Does nothing if it has these lines already.
    void setSource(const std::vector<std::string>& lines);
    // Lines count from 1, and 0 is none.
    void setCurrentLine(int line, bool hasFailed);
    int currentLine() const { return m_line; }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;
    // The width at which most lines need no wrapping.
    int goodWidth() const;

signals:
    void lineClicked(int line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void paintNumbers();
    void light();

    QWidget* m_numbers = new QWidget(this);
    QSyntaxHighlighter* m_highlighter;
    std::vector<std::string> m_source;
    int m_line = 0;
    bool m_hasFailed = false;
};

// The font of code and of what code prints.
QFont codeFont();

} // namespace gridwright
