#pragma once

#include "editor/sokoban_collection/collection_check.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTableView;

namespace gridwright {

class CollectionModel;

// A sortable table of the levels, with the buttons that check them all and find duplicates.
class CollectionTable : public QFrame {
    Q_OBJECT

public:
    CollectionTable(SokobanDocument& document, CollectionCheck& check);

    void checkAll();
    void optimiseAll();
    void findDuplicates();

    QSize sizeHint() const override;

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void closeRequested();

private:
    QLayout* makeControls();
    void showState();
    void sortAgain();
    void keepOrder();
    void widenColumns();
    void takeSelection();
    void showSelection(bool scrolls);

    SokobanDocument& m_document;
    CollectionCheck& m_check;
    QTableView* m_table;
    CollectionModel* m_model;
    QSpinBox* m_timeLimit;
    QPushButton* m_checkAll;
    QPushButton* m_optimiseAll;
    QPushButton* m_keepOrder;
    QPushButton* m_duplicates;
    QPushButton* m_keep;
    QPushButton* m_stop;
    QProgressBar* m_bar;
    QLabel* m_summary;
    bool m_isSelecting = false; // While the table or the document tells the other.
};

} // namespace gridwright
