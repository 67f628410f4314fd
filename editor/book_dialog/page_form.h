#pragma once

#include "core/book/book.h"

#include <QWidget>

class QFormLayout;

namespace gridwright {

// Edits what a book says and how it is set, in the book itself.
class PageForm : public QWidget {
    Q_OBJECT

public:
    explicit PageForm(Book& book);

    // After something else has changed the book.
    void showBook();

signals:
    void edited();

private:
    void addText(const char* name, const Message& label, std::string& value);
    void addTrimSize();
    QWidget* addNumber(const char* name, const Message& label, int& value, int least, int most);
    void addSwitch(const char* name, const Message& label, bool& value);

    Book& m_book;
    QFormLayout* m_form;
    std::vector<std::function<void()>> m_showers;
};

} // namespace gridwright
