#pragma once

#include "mines/coach/sketch_check.h"
#include "mines/model/live_choices.h"
#include "mines/page/analyse/brush_bar.h"
#include "mines/page/analyse/picture_panel.h"
#include "mines/page/board_opener.h"
#include "mines/page/shown_board.h"

#include <QBoxLayout>
#include <QUndoStack>

namespace surefoot::mines {

/// The editor behind the Analyse door. The settings hold its board, so that comes back after a
/// restart, and another page can put one there.
class AnalysePage : public Page {
    Q_OBJECT

public:
    explicit AnalysePage(const PageContext& context);

    QWidget& view() override { return sheet_; }
    Status status() override;
    Readings readings() override;
    void run(const QString& command) override;
    void choose(const QString& command, int place) override;
    void setShown(bool shown) override;

    const Sketch& sketch() const { return sketch_; }
    /// While there is one, an edit corrects its reading.
    const std::optional<SourcePicture>& picture() const { return picture_; }
    void acceptDoubts();
    void closePicture() { edit(sketch_, std::nullopt); }
    ShownBoard& board() { return board_; }
    /// Empty while it is being worked out for the first time.
    const std::optional<SketchCheck>& check() const { return check_; }
    const LiveChoices& liveChoices() const { return choices_; }
    /// A layout with the start that the check chose.
    Sketch sketchToShare() const;
    /// Has the Play door take the layout.
    void play();

protected:
    void takeSettings() override;
    void refreshView() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Edit;

    /// One that `continues` a stroke is undone together with it.
    void edit(Sketch sketch, std::optional<SourcePicture> picture = {}, bool continues = false);
    void show(Sketch sketch, std::optional<SourcePicture> picture);
    void paintTile(Point tile, Brush brush, bool continues);
    /// Puts the picture beside the board or above it, whichever leaves them larger.
    void arrange();
    void examine();
    void save();
    void paint(Gesture gesture, Point tile, bool continues);
    void open(const BoardFile& file, const Provenance& provenance);
    void chooseSize();

    QWidget sheet_;
    QBoxLayout* boards_;
    PicturePanel picturePanel_;
    MinesModel model_;
    Coach coach_;
    ShownBoard board_;
    BrushBar brushes_;
    BoardOpener opener_;
    Sketch sketch_;
    std::optional<SourcePicture> picture_;
    /// Those two, as the settings last had them.
    std::pair<QString, QString> stored_;
    Brush strokeBrush_ = Brush::Covered;
    /// The present stroke has changed something.
    bool hasStrokeBegun_ = false;
    bool isShown_ = false;
    bool isUnsaved_ = false;
    std::optional<SketchCheck> check_;
    LiveChoices choices_;
    Worker checker_;
    QTimer saver_;
    QUndoStack edits_;
};

} // namespace surefoot::mines
