#pragma once

#include "editor/document/document.h"
#include "editor/widgets/live_text.h"

#include <QWidget>

class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace gridwright {

class SizeField;

// A document's title, author and size. A new size takes effect only when the user confirms it.
class PropertiesForm : public QWidget {
    Q_OBJECT

public:
    PropertiesForm(Document& document, int longestSide);

    void addRow(const LiveText& label, QWidget* field);

    Size proposedSize() const;

    // What the proposed size would lose, or why it was refused.
    void setSizeWarning(const LiveText& text);

signals:
    void sizeProposed();
    void sizeConfirmed(gridwright::Size size);

private:
    void editDetails();
    void showDetails();
    void showSize();
    void offerResize();

    Document& m_document;
    QFormLayout* m_rows;
    QLineEdit* m_title;
    QLineEdit* m_author;
    SizeField* m_size;
    QPushButton* m_resize;
    QLabel* m_warning;
    bool m_isTyping = false;
};

} // namespace gridwright
