#include "shell/mines/mines_page.h"

#include "mines/records/entries.h"
#include "mines/rules/keys.h"
#include "mines/solver/daily.h"
#include "mines/view/board_sounds.h"
#include "shell/commands.h"
#include "shell/mines/board_saver.h"
#include "shell/mines/mines_ledger.h"
#include "shell/mines/mines_notices.h"
#include "shell/mines/mines_status.h"
#include "shell/names.h"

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
      reader_(model_, view, scene_, input_),
      seed_(seed) {
    connectSounds(model_, sound);

    patience_.setSingleShot(true);
    patience_.setInterval(150);
    connect(&model_, &MinesModel::pendingChanged, this,
            [this](bool pending) { pending ? patience_.start() : patience_.stop(); });

    const auto refreshOn = [this](auto* sender, auto... signal) {
        (connect(sender, signal, this, &MinesPage::refresh), ...);
    };
    refreshOn(&patience_, &QTimer::timeout);
    refreshOn(&model_, &MinesModel::labelsChanged, &MinesModel::tilesRevealed,
              &MinesModel::tileFlagged, &MinesModel::gameJumped, &MinesModel::layingFailed,
              &MinesModel::waitChanged);
    refreshOn(&model_.clock(), &GameClock::pausedChanged);
    refreshOn(&coach_, &Coach::hintChanged, &Coach::oddsChanged, &Coach::showingOddsChanged);
    refreshOn(&review_, &ReviewSession::changed);
    refreshOn(&keeper_.keeper(), &records::Keeper::receiptChanged);
    connect(&review_.playback(), &Playback::timeChanged, this, &MinesPage::showPointer);
    connect(&review_.playback(), &Playback::timeChanged, this, &GamePage::ticked);
    connect(&model_.clock(), &GameClock::secondsChanged, this, &GamePage::ticked);
    connect(&review_, &ReviewSession::changed, this, &GamePage::replayMarksChanged);
    connect(&model_, &MinesModel::gameJumped, this, [this] {
        if (!model_.isFinished() && model_.deal().origin == Origin::Practice) {
            implySettings();
        } else if (model_.game().isOver()) {
            view_.bringIntoView(model_.game().moves().back().tile);
        }
    });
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
    input_.setFlagging(settings.flagTool);
    input_.setKeys(keyMapOf(settings.keys));
    view_.setFixedTileSize(settings.tileSize);
    emit changed();
}

void MinesPage::newGame() {
    const std::uint64_t seed = seed_.value_or(QRandomGenerator::system()->generate64());
    model_.newGame(settings_.gameSetup(), Random(seed, gamesDealt_++),
                   seed_ ? Origin::Known : Origin::Fresh);
}

bool MinesPage::isWorthAQuestion() {
    const bool rankedDaily = model_.deal().day.isValid() && model_.deal().origin == Origin::Fresh;
    return (rankedDaily && isInProgress()) || GamePage::isWorthAQuestion();
}

void MinesPage::open(const BoardFile& board, const Provenance& provenance) {
    if (const auto* const layout = std::get_if<Layout>(&board)) {
        model_.loadLayout(*layout);
    } else if (const auto* const replay = std::get_if<Replay>(&board)) {
        watched_ = provenance;
        watch({.replay = *replay});
    } else {
        model_.loadPosition(std::get<Position>(board));
    }
}

void MinesPage::playDaily(QDate day, const Deal& deal) {
    model_.loadLayout(dailyBoard(day.year(), day.month(), day.day()), deal);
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

void MinesPage::use(const records::StoredGame& game, Use use, QWidget& parent) {
    if (use == Use::Continue) {
        keeper_.resume(game);
        implySettings();
        return;
    }
    SavedGame saved = decode(game.entry, game.recording);
    const Provenance provenance = provenanceOf(saved.deal, saved.assisted, game.entry.startedAt);
    if (use == Use::Export) {
        exportBoard(parent, saved.replay, provenance);
    } else if (use == Use::Retry) {
        retry(saved);
    } else {
        watched_ = provenance;
        watch(std::move(saved), game.ticket, use == Use::Review);
    }
}

// Exporting a game in play gives its mines away, so that game is assisted from then on.
Provenance MinesPage::provenance() const {
    return model_.isWatching()
               ? watched_
               : provenanceOf(model_.deal(), model_.isAssisted() || !model_.isFinished(),
                              keeper_.keeper().startedAt());
}

Provenance MinesPage::provenanceOf(const Deal& deal, bool assisted, qint64 startedAt) const {
    ReplayMode mode = deal.origin == Origin::Fresh ? ReplayMode::Standard : ReplayMode::KnownBoard;
    if (assisted) {
        mode = ReplayMode::Assisted;
    } else if (deal.setup && deal.setup->mode == Mode::Forgiving) {
        mode = ReplayMode::Forgiving;
    } else if (deal.grade || deal.day.isValid()) {
        mode = ReplayMode::NoGuess;
    }
    return {.mode = mode,
            .started = QDateTime::fromMSecsSinceEpoch(startedAt),
            .player = settings_.playerName};
}

void MinesPage::implySettings() {
    if (model_.setup() && model_.setup() != settings_.gameSetup()) {
        emit settingsImplied(settings_.playing(*model_.setup()));
    }
}

std::optional<Settings> MinesPage::settingsFor(int level) const {
    if (level >= std::ssize(kLevelKeys)) {
        return std::nullopt;
    }
    return settings_.with(&Settings::level, kLevelKeys[level].value);
}

void MinesPage::stepReplay(ReplayStep step) {
    const std::vector<ReviewedMove>& moves = review_.moves();
    const int way = step < ReplayStep::On ? -1 : 1;
    int to = review_.step() + way;
    if (step == ReplayStep::First || step == ReplayStep::Last) {
        to = way < 0 ? 0 : static_cast<int>(moves.size());
    } else if (step == ReplayStep::FarBack || step == ReplayStep::FarOn) {
        while (to >= 0 && to < std::ssize(moves) && moves[to].judgement == Judgement::Proved) {
            to += way;
        }
        to = to < std::ssize(moves) ? to : -1;
    }
    review_.goTo(to);
}

ReplayMarks MinesPage::replayMarks() {
    return marksOf(model_, review_);
}

std::array<Reading, 2> MinesPage::readings() {
    const Game& game = model_.game();
    const Milliseconds time = review_.isOpen() ? review_.playback().time() : clock().elapsed();
    return {{{"flag", tr("Flags left"), game.phase() == Phase::Won ? 0 : game.flagsLeft()},
             {"clock", Names::ofSecondsPlayed(), secondsRoundedUp(time)}}};
}

Status MinesPage::status() {
    return statusOf(*this);
}

Notice MinesPage::notice() {
    return noticeFor(*this);
}

Ledger MinesPage::ledger() {
    // An opened board has no records to speak of.
    const bool opened = !model_.setup() && !model_.deal().day.isValid();
    const GameSetup usual = settings_.gameSetup();
    return minesLedger(opened ? categoryOf({usual}, usual.size)
                              : categoryOf(model_.deal(), model_.game().position().size()));
}

void MinesPage::showPointer() {
    // It would hide the numbers that a verdict rests on.
    const bool shown = review_.isOpen() && review_.moveInQuestion() == nullptr;
    const PointerPath path =
        shown ? pointerPathAt(model_, review_.playback().time()) : PointerPath();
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
    reader_.refresh();
    showPointer();
    emit changed();
}

} // namespace surefoot
