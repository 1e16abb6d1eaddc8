#include "shell/mines_page.h"

#include "mines/solver/daily.h"
#include "mines/view/board_sounds.h"

#include <QRandomGenerator>
#include <QtMath>

namespace surefoot {

using namespace mines;

MinesPage::MinesPage(BoardView& view, SoundPlayer& sound, records::Archive& archive,
                     std::optional<std::uint64_t> seed, TimeSource now)
    : view_(view),
      model_(now),
      keeper_(model_, archive),
      coach_(model_),
      review_(model_, now),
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
    refreshOn(&keeper_.keeper(), &records::Keeper::receiptChanged);
    connect(&review_.playback(), &Playback::timeChanged, this, &MinesPage::showPointer);
    connect(&model_, &MinesModel::watchingEnded, this, [this] {
        if (!comeBack()) {
            newGame();
        }
    });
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
    const std::uint64_t seed = seed_.value_or(QRandomGenerator::system()->generate64());
    model_.newGame(settings_.gameSetup(), Random(seed, gamesDealt_++),
                   seed_ ? Origin::Known : Origin::Fresh);
}

void MinesPage::open(const BoardFile& board) {
    if (const auto* const layout = std::get_if<Layout>(&board)) {
        model_.loadLayout(*layout);
    } else if (const auto* const replay = std::get_if<Replay>(&board)) {
        watch({.replay = *replay});
    } else {
        model_.loadPosition(std::get<Position>(board));
    }
}

void MinesPage::playDaily(QDate day) {
    comeBack();
    if (model_.deal().day == day && model_.deal().origin == Origin::Fresh && !model_.isFinished()) {
        return;
    }
    model_.loadLayout(dailyBoard(day.year(), day.month(), day.day()),
                      day == QDate::currentDate() ? Deal{.origin = Origin::Fresh, .day = day}
                                                  : Deal());
}

void MinesPage::retry(const SavedGame& game) {
    // A later try of today's board still keeps the streak.
    const bool today = game.deal.day == QDate::currentDate();
    model_.loadLayout(*game.replay.played().layout(), {.day = today ? game.deal.day : QDate()});
}

void MinesPage::watch(SavedGame game, records::Ticket ticket, bool judgedFirst) {
    keeper_.watch(std::move(game), std::move(ticket));
    judgedFirst ? review_.open() : review_.watch();
}

void MinesPage::showPointer() {
    const PointerPath path =
        review_.isOpen() ? pointerPathAt(model_, review_.playback().time()) : PointerPath();
    if (review_.playback().isPlaying() && !path.tail.isEmpty()) {
        view_.bringIntoView(model_.game().grid().clamped(
            {qFloor(path.tail.last().x()), qFloor(path.tail.last().y())}));
    }
    scene_.setPointerPath(path);
}

void MinesPage::refresh() {
    Annotations notes = annotationsOf(model_, coach_, review_);
    if (!notes.marks.empty() && notes.marks != scene_.annotations().marks &&
        !model_.game().isOver()) {
        view_.bringIntoView(model_.game().grid().pointOf(notes.marks.front().tile));
    }
    scene_.setAnnotations(std::move(notes));
    showPointer();
    emit changed();
}

} // namespace surefoot
