#include "shell/mines_page.h"

#include "mines/view/board_sounds.h"

namespace surefoot {

using namespace mines;

MinesPage::MinesPage(BoardView& view, SoundPlayer& sound, std::uint64_t seed, TimeSource now)
    : view_(view),
      model_(now),
      coach_(model_),
      review_(model_),
      scene_(model_, std::move(now)),
      input_(model_, scene_, view),
      seed_(seed) {
    view.setBoard(&scene_);
    connectSounds(model_, sound);

    patience_.setSingleShot(true);
    patience_.setInterval(150);
    connect(&model_, &MinesModel::gameReset, this, [this] { layingFailed_ = false; });
    connect(&model_, &MinesModel::pendingChanged, this, [this](bool pending) {
        layingFailed_ = false;
        pending ? patience_.start() : patience_.stop();
    });
    connect(&model_, &MinesModel::layingFailed, this, [this] { layingFailed_ = true; });

    const auto refreshOn = [this](auto* sender, auto... signal) {
        (connect(sender, signal, this, &MinesPage::refresh), ...);
    };
    refreshOn(&patience_, &QTimer::timeout);
    refreshOn(&model_, &MinesModel::labelsChanged, &MinesModel::tilesRevealed,
              &MinesModel::tileFlagged, &MinesModel::gameJumped, &MinesModel::layingFailed);
    refreshOn(&model_.clock(), &GameClock::pausedChanged);
    refreshOn(&coach_, &Coach::hintChanged, &Coach::oddsChanged, &Coach::showingOddsChanged);
    refreshOn(&review_, &ReviewSession::changed);
}

void MinesPage::apply(const Settings& settings, const Theme& theme) {
    settings_ = settings;
    if (scene_.theme().key != theme.key) {
        scene_.setTheme(theme);
    }
    scene_.setMotion(!settings.reducedMotion);
    input_.setControls(settings.controls);
    view_.setFixedTileSize(settings.tileSize);
}

void MinesPage::newGame() {
    model_.newGame(settings_.gameSetup(), Random(seed_, gamesDealt_++));
}

void MinesPage::open(const BoardFile& board) {
    if (const auto* const layout = std::get_if<Layout>(&board)) {
        model_.loadLayout(*layout);
    } else {
        model_.loadPosition(std::get<Position>(board));
    }
}

void MinesPage::refresh() {
    Annotations notes = annotationsOf(model_, coach_, review_);
    if (!notes.marks.empty() && notes.marks != scene_.annotations().marks &&
        !model_.game().isOver()) {
        view_.bringIntoView(model_.game().grid().pointOf(notes.marks.front().tile));
    }
    scene_.setAnnotations(std::move(notes));
    emit changed();
}

} // namespace surefoot
