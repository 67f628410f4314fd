#pragma once

#include "editor/canvas/canvas_view.h"
#include "editor/canvas/mode.h"
#include "editor/document/document.h"

#include <QPointer>
#include <QWidget>

class QSplitter;
class QVBoxLayout;

namespace gridwright {

class PlaybackBar;

enum class ModeId : std::uint8_t { Draw, Watch, Play };

// One tab: a document, its canvas, and the three modes that take turns at it.
class Page : public QWidget {
    Q_OBJECT

public:
    ~Page() override;

    Document& document() const { return *m_document; }
    CanvasView& view() const { return *m_view; }

    // They go to the 3D view if that has the keyboard, and otherwise to the canvas.
    void zoom(bool isIn);
    void fit();

    Size shownSize() const { return m_scene.sizeInCells(); }

    ModeId modeId() const { return m_modeId; }
    Mode& mode() const { return *m_modes[static_cast<std::size_t>(m_modeId)]; }
    void setMode(ModeId id);

    // For the Level menu and the Algorithm menu, in the current mode.
    virtual QList<QAction*> levelActions() const { return mode().commands(); }
    QList<QAction*> playbackActions() const;

    virtual QString status() const { return mode().status(); }
    // Leaves only the board, what the mode says of it, and the playback bar.
    void setPresented(bool isPresented);
    bool isPresented() const { return m_isPresented; }

    // For when the art has changed.
    void redraw();

    virtual void testSolvability() = 0;

    // Whether work in the background has found what the document does not hold, or is still looking.
    virtual bool hasUnkeptResults() const { return false; }
    // Stops that work, and adds what it has found to the document.
    virtual void keepResults() {}
    bool hasUnsavedWork() const { return m_document->isModified() || hasUnkeptResults(); }
    // Stops whatever search or run there is.
    virtual void cancel() = 0;
    // For a program that must end now: ends a stroke, and keeps what unfinished work has found.
    void wrapUp();

signals:
    // The mode has changed, or its tools.
    void controlsChanged();
    void statusChanged();
    void presentedChanged();
    void refused(const gridwright::Message& why);
    void hoveredCellChanged(const QString& name);

protected:
    explicit Page(std::unique_ptr<Document> document);

    // A parent for whatever must outlive the modes.
    QObject& workOwner() { return m_workOwner; }

    CanvasScene& scene() { return m_scene; }

    // Call once. The page starts in Draw.
    void setModes(std::unique_ptr<Mode> draw, std::unique_ptr<Mode> watch, std::unique_ptr<Mode> play);
    void addBelowCanvas(QWidget* widget);
    // The same, with an edge that the user can drag.
    void addResizable(QWidget* widget);
    // It gets the larger share, and the user can drag the canvas away altogether.
    void addBesideCanvas(QWidget* widget);

    void hideEvent(QHideEvent* event) override;

private:
    void showModeControls();
    void showStandIn();

    std::unique_ptr<Document> m_document;
    QObject m_workOwner;
    CanvasScene m_scene;
    std::array<std::unique_ptr<Mode>, 3> m_modes;
    ModeId m_modeId = ModeId::Draw;
    CanvasView* m_view;
    QSplitter* m_views; // The canvas, and what stands beside it or in its place.
    QSplitter* m_splitter;
    QVBoxLayout* m_layout;
    PlaybackBar* m_playbackBar = nullptr;
    std::array<QPointer<QWidget>, 3> m_panels; // The one on show is a child of the window, and may go first.
    std::array<QWidget*, 3> m_headers{};       // Null for a mode that has none.
    std::array<QWidget*, 3> m_standIns{};      // Likewise.
    QWidget* m_watchFooter = nullptr;
    bool m_isPresented = false;
};

std::unique_ptr<Page> pageFor(std::unique_ptr<Document> document);

} // namespace gridwright
