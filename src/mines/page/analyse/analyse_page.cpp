#include "mines/page/analyse/analyse_page.h"

#include "mines/formats/position_code.h"
#include "mines/formats/share_code.h"
#include "mines/page/analyse/analyse_notices.h"
#include "mines/page/board_saver.h"
#include "mines/page/mines_commands.h"
#include "mines/page/mines_names.h"
#include "mines/page/mines_settings.h"
#include "mines/picture/correction.h"
#include "ui_sketch_size_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/prompts.h"

#include <QClipboard>
#include <QKeyEvent>

namespace surefoot::mines {

class AnalysePage::Edit : public QUndoCommand {
public:
    using State = std::pair<Sketch, std::optional<SourcePicture>>;

    Edit(AnalysePage& page, State after, bool continues)
        : page_(page),
          before_(page.sketch_, page.picture_),
          after_(std::move(after)),
          continues_(continues) {}

    void undo() override { page_.show(before_.first, before_.second); }
    void redo() override { page_.show(after_.first, after_.second); }
    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Edit&>(*other);
        after_ = next.continues_ ? next.after_ : after_;
        return next.continues_;
    }

private:
    AnalysePage& page_;
    State before_;
    State after_;
    bool continues_;
};

AnalysePage::AnalysePage(const PageContext& context)
    : sheet_(&context.stage),
      boards_(new QBoxLayout(QBoxLayout::LeftToRight)),
      model_(context.now),
      coach_(model_),
      board_(model_, coach_, context, "sketchView"),
      opener_(*context.stage.window(), [] { return false; }),
      sketch_(sketchOf({})) {
    auto* const layout = new QVBoxLayout(&sheet_);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(boards_, 1);
    boards_->addWidget(&picturePanel_, 1);
    boards_->addWidget(&board_.view, 1);
    picturePanel_.hide();
    sheet_.installEventFilter(this);
    layout->addWidget(&brushes_);
    sheet_.setFocusProxy(&board_.view);
    board_.view.installEventFilter(this);
    board_.input.setPainter(
        [this](Gesture gesture, Point tile, bool continues) { paint(gesture, tile, continues); });
    edits_.setUndoLimit(1000);
    opener_.setTakingDrops(false);
    // Not within a stroke, since each save writes the file.
    saver_.setSingleShot(true);
    saver_.setInterval(300);
    connect(&saver_, &QTimer::timeout, this, &AnalysePage::save);
    connect(qApp, &QCoreApplication::aboutToQuit, this, &AnalysePage::save);
    connect(&opener_, &BoardOpener::opened, this, &AnalysePage::open);
    connect(
        &model_, &MinesModel::tileFlagged, this,
        [this] { edit(model_.game().position(), picture_); }, Qt::QueuedConnection);
    for (const auto signal : {&Coach::hintChanged, &Coach::oddsChanged}) {
        connect(&coach_, signal, this, &Page::markChanged);
    }
    connect(&choices_, &LiveChoices::changed, this, &Page::markChanged);
    model_.loadPosition(shownOf(sketch_));
}

void AnalysePage::takeSettings() {
    board_.apply(settings(), theme(), keys());
    board_.input.setFlagging(false);
    brushes_.offerFor(std::holds_alternative<Layout>(sketch_));
    if (const std::pair stored(settings()[kSketch], settings()[kSketchPicture]);
        std::exchange(stored_, stored) != stored) {
        const Sketch sketch = sketchOf(stored.first);
        const std::optional<SourcePicture> picture =
            std::holds_alternative<Position>(sketch)
                ? sourcePictureOf(stored.second, sizeOf(sketch).grid)
                : std::nullopt;
        const bool isFirst = edits_.count() == 0 && !check_;
        isFirst ? show(sketch, picture) : edit(sketch, picture);
    }
}

void AnalysePage::setShown(bool shown) {
    isShown_ = shown;
    opener_.setTakingDrops(shown);
    save();
    examine();
}

void AnalysePage::save() {
    if (std::exchange(isUnsaved_, false)) {
        stored_ = {textOf(sketch_), picture_ ? textOf(*picture_) : QString()};
        emit settingsLearned(
            settings().with(kSketch, stored_.first).with(kSketchPicture, stored_.second));
    }
}

void AnalysePage::edit(Sketch sketch, std::optional<SourcePicture> picture, bool continues) {
    if (sketch != sketch_ || picture != picture_) {
        edits_.push(
            new Edit(*this, {std::move(sketch), std::move(picture)}, continues && hasStrokeBegun_));
        hasStrokeBegun_ = true;
    }
}

void AnalysePage::show(Sketch sketch, std::optional<SourcePicture> picture) {
    // The last check bridges a moment's wait, unless it is of another board altogether.
    if (sketch.index() != sketch_.index() || sizeOf(sketch).grid != sizeOf(sketch_).grid ||
        (check_ && check_->conflict)) {
        check_.reset();
    }
    sketch_ = std::move(sketch);
    picture_ = std::move(picture);
    picturePanel_.setPicture(picture_, sizeOf(sketch_).grid);
    arrange();
    model_.editPosition(shownOf(sketch_));
    brushes_.offerFor(std::holds_alternative<Layout>(sketch_));
    isUnsaved_ = true;
    saver_.start();
    examine();
}

void AnalysePage::examine() {
    choices_.stop();
    checker_.cancel();
    markChanged();
    if (!isShown_) {
        return;
    }
    checker_.run(
        [sketch = sketch_](const std::stop_token& stop) { return checkSketch(sketch, stop); },
        [this](SketchCheck check) {
            const auto* const position = std::get_if<Position>(&sketch_);
            if (position != nullptr && !check.conflict && check.safeTiles == 0 &&
                !AnalyseNotices::isUntouched(*position)) {
                choices_.weigh(*position);
            }
            check_ = std::move(check);
            markChanged();
        });
}

void AnalysePage::paint(Gesture gesture, Point tile, bool continues) {
    if (!continues) {
        hasStrokeBegun_ = false;
        strokeBrush_ = gesture == Gesture::Mark || gesture == Gesture::FlagClick
                           ? togglingBrush(sketch_, tile)
                           : brushes_.brush();
    }
    paintTile(tile, strokeBrush_, continues);
}

void AnalysePage::paintTile(Point tile, Brush brush, bool continues) {
    const Grid grid = sizeOf(sketch_).grid;
    Sketch sketch = sketch_;
    std::optional<SourcePicture> picture = picture_;
    const std::vector<int> tiles =
        picture
            ? tilesToCorrect(std::get<Position>(sketch_), picture->looks, grid.indexOf(tile), brush)
            : std::vector{grid.indexOf(tile)};
    for (const int each : tiles) {
        sketch = painted(std::move(sketch), grid.pointOf(each), brush);
        if (picture) {
            std::erase(picture->doubtful, each);
        }
    }
    if (tiles.size() > 1 && sketch != sketch_) {
        emit toastWanted({"lens", tr("All that look the same followed"),
                          tr("Tiles changed: %L1. %2 takes it back.")
                              .arg(tiles.size())
                              .arg(keyFor(command::kUndo))});
    }
    edit(std::move(sketch), std::move(picture), continues);
}

void AnalysePage::acceptDoubts() {
    if (picture_) {
        edit(sketch_, SourcePicture{picture_->jpeg, picture_->looks});
    }
}

void AnalysePage::arrange() {
    const Grid grid = sizeOf(sketch_).grid;
    const bool isWide = grid.width * sheet_.height() > grid.height * sheet_.width();
    boards_->setDirection(isWide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

bool AnalysePage::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &sheet_ && event->type() == QEvent::Resize) {
        arrange();
    }
    if (watched == &sheet_ || event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(*event);
    const int digit = key.text().size() == 1 ? key.text().front().digitValue() : -1;
    const bool covers = key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
    if (!covers && (digit < 0 || digit > 8 || std::holds_alternative<Layout>(sketch_))) {
        return false;
    }
    paintTile(board_.input.takeAim(), covers ? Brush::Covered : static_cast<Brush>(digit), false);
    return true;
}

void AnalysePage::open(const BoardFile& file, const Provenance& provenance) {
    const auto* const replay = std::get_if<Replay>(&file);
    const auto* const layout = std::get_if<Layout>(&file);
    const Sketch sketch = replay != nullptr
                              ? replay->played().position()
                              : (layout != nullptr ? Sketch(*layout) : std::get<Position>(file));
    if (fitsEditor(sizeOf(sketch).grid)) {
        edit(sketch, provenance.picture);
    } else {
        warn(*sheet_.window(), tr("Cannot open the board"),
             tr("The editor takes boards of up to %1×%1. Open this one under Play.")
                 .arg(kLongestSketchSide));
    }
}

void AnalysePage::chooseSize() {
    auto* const dialog = new QDialog(sheet_.window());
    Ui::SketchSizeDialog form{};
    form.setupUi(dialog);
    const BoardSize size = sizeOf(sketch_);
    for (const auto& [box, value] :
         {std::pair{form.columns, size.grid.width}, {form.rows, size.grid.height}}) {
        box->setRange(1, kLongestSketchSide);
        box->setValue(value);
    }
    for (const auto& [kind, key] : kGridKeys) {
        form.grid->addItem(MinesNames::of(kind));
    }
    connect(form.grid, &QComboBox::currentIndexChanged, dialog, [form](int place) {
        form.columns->setMinimum(shortestSideOf(kGridKeys[place].value));
        form.rows->setMinimum(shortestSideOf(kGridKeys[place].value));
    });
    form.grid->setCurrentIndex(placeOf(kGridKeys, size.grid.kind));
    form.mines->setRange(0, kLongestSketchSide * kLongestSketchSide);
    form.mines->setValue(size.mines);
    form.mines->setEnabled(std::holds_alternative<Position>(sketch_));
    connect(form.buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, form] {
        const Grid grid{form.columns->value(), form.rows->value(),
                        kGridKeys[form.grid->currentIndex()].value};
        edit(resized(sketch_, {grid, form.mines->value()}),
             grid == sizeOf(sketch_).grid ? picture_ : std::nullopt);
    });
    openDialog(dialog);
}

Sketch AnalysePage::sketchToShare() const {
    const auto* const layout = std::get_if<Layout>(&sketch_);
    const bool takesStart =
        layout != nullptr && check_ && !layout->hasMine(layout->grid().indexOf(check_->start));
    return takesStart && !layout->start() ? painted(sketch_, check_->start, Brush::Start) : sketch_;
}

void AnalysePage::run(const QString& command) {
    using namespace command;
    const auto copy = [this](const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        // An impossible position is refused wherever it is pasted.
        emit toastWanted(
            {"share", tr("Copied"),
             check_ && check_->conflict ? QString() : tr("Whoever pastes it gets this board.")});
    };
    const Sketch shared = sketchToShare();
    const auto* const layout = std::get_if<Layout>(&shared);
    const std::pair<QString, std::function<void()>> jobs[] = {
        {kNewGame, [this] { edit(cleared(sketch_)); }},
        {kUndo, [this] { edits_.undo(); }},
        {kRedo, [this] { edits_.redo(); }},
        {kHint, [this] { coach_.advanceHint(); }},
        {kOdds, [this] { coach_.setShowingOdds(!coach_.isShowingOdds()); }},
        {kOpen, [this] { opener_.chooseFile(); }},
        {kPaste, [this] { opener_.paste(); }},
        {kCopy, [&] { copy(textOf(shared).replace('|', '\n')); }},
        {kShare,
         [&] {
             copy(layout != nullptr ? shareCode(*layout)
                                    : positionCode(std::get<Position>(shared)));
         }},
        {kExport,
         [&] {
             exportBoard(*sheet_.window(),
                         std::visit([](const auto& each) { return BoardFile(each); }, shared), {});
         }},
    };
    for (const auto& [id, job] : jobs) {
        if (id == command) {
            return job();
        }
    }
    board_.run(command, *this);
}

void AnalysePage::play() {
    edit(sketchToShare());
    save();
    emit commandWanted(command::kPlaySketch);
}

void AnalysePage::choose(const QString& /*command*/, int place) {
    if (place >= static_cast<int>(std::variant_size_v<Sketch>)) {
        chooseSize();
    } else if (place != static_cast<int>(sketch_.index())) {
        edit(ofOtherKind(sketchToShare()));
    }
    markChanged();
}

void AnalysePage::refreshView() {
    board_.annotate(AnalyseNotices(*this).annotations());
}

Readings AnalysePage::readings() {
    return {{{"flag", tr("Flags left"), model_.game().flagsLeft()},
             {"mine", tr("Mines"), sizeOf(sketch_).mines}}};
}

Status AnalysePage::status() {
    using namespace command;
    const bool isPosition = std::holds_alternative<Position>(sketch_);
    Status status{.levels = {{tr("Position")},
                             {tr("Layout")},
                             {tr("Size and mines…"), MinesNames::of(sizeOf(sketch_)), true}},
                  .level = static_cast<int>(sketch_.index()),
                  .readings = readings(),
                  .commands = {{kNewGame, true},
                               {command::kLevel, true},
                               {kUndo, edits_.canUndo()},
                               {kRedo, edits_.canRedo()},
                               {kHint, isPosition && check_ && !check_->conflict},
                               {kOdds, isPosition},
                               {kOpen, true},
                               {kPaste, true},
                               {kCopy, true},
                               {kShare, !check_ || !check_->conflict},
                               {kExport, true}},
                  .notice = AnalyseNotices(*this).current()};
    board_.describe(status, settings());
    status.commands.remove(kUseDigTool);
    status.commands.remove(kUseFlagTool);
    if (coach_.isShowingOdds() && isPosition) {
        status.ticked << kOdds;
    }
    return status;
}

} // namespace surefoot::mines
