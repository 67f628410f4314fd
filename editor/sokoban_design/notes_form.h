#pragma once

#include "editor/document/sokoban_document.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace gridwright {

// The level's notes, and the collection's title, author and notes.
class NotesForm : public QWidget {
    Q_OBJECT

public:
    explicit NotesForm(SokobanDocument& document);

private:
    void edit(const QWidget* field);
    void showMetadata();

    SokobanDocument& m_document;
    QPlainTextEdit* m_levelNotes;
    QLineEdit* m_title;
    QLineEdit* m_author;
    QPlainTextEdit* m_collectionNotes;
    const QWidget* m_typedIn = nullptr; // The field that the stroke belongs to.
    StrokeId m_stroke{-1};
};

} // namespace gridwright
