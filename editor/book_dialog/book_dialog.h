#pragma once

#include "editor/book_dialog/book_plan.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;

namespace gridwright {

class Document;
class PageForm;
class PuzzleList;
class RecipeForm;

// Makes a puzzle book: what goes in on the left, its order in the middle, and its pages on the right.
class BookDialog : public QDialog {
    Q_OBJECT

public:
    // `document` is the tab in hand, or null. With a `planPath`, it opens that plan.
    BookDialog(const Document* document, QString folder, const QString& planPath, QWidget* parent);

    const BookPlan& plan() const { return m_plan; }

    // While work is under way it stops that, and the dialog stays.
    void reject() override;

private:
    QWidget* makePuzzlesTab(const Document* document);
    QLayout* makeBottomRow();
    void unlessUnsaved(const std::function<void()>& goOn);
    void askWhereToSave(const std::function<void()>& onSaved);
    QString suggestedPath(const QString& extension) const;
    void showState();

    BookPlan m_plan;
    QString m_folder;
    RecipeForm* m_recipe;
    PageForm* m_pages;
    PuzzleList* m_list;
    QLabel* m_remark;
    QProgressBar* m_bar;
    QPushButton* m_export = nullptr;
    QPushButton* m_close = nullptr;
    QList<QWidget*> m_idleOnly;
    QWidget* m_focusBeforeWork = nullptr;
    Message m_report;
    bool m_isProblem = false;
    Message m_warning;
};

} // namespace gridwright
