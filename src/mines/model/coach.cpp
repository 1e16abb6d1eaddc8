#include "mines/model/coach.h"

#include "mines/coach/reasoner.h"

#include <utility>

namespace surefoot::mines {

std::optional<Odds> Coach::SharedAnalyzer::analyze(const Position& position,
                                                   const std::stop_token& stop) {
    const std::scoped_lock lock(mutex);
    return analyzer.analyze(position, Budget(kDefaultBudget, stop));
}

Coach::Coach(MinesModel& model, QObject* parent) : QObject(parent), model_(model) {
    for (QTimer* patience : {&hintPatience_, &oddsPatience_}) {
        patience->setSingleShot(true);
        patience->setInterval(100);
    }
    connect(&hintPatience_, &QTimer::timeout, this, &Coach::hintChanged);
    // The old odds bridge a moment's wait, which saves a flicker, but are not left to mislead.
    connect(&oddsPatience_, &QTimer::timeout, this, [this] { setOdds(nullptr); });

    // While the old board stands, since their tiles may lie off the new one.
    connect(&model, &MinesModel::aboutToReset, this, [this] {
        dismissHint();
        setOdds(nullptr);
    });
    connect(&model, &MinesModel::gameReset, this, [this] {
        // Odds for a position or a replay must not assist the game after it unasked.
        showOdds(model_.kind() == BoardKind::Analysis || oddsInPlay_);
        refreshOdds();
    });
    connect(&model, &MinesModel::tilesRevealed, this, &Coach::positionChanged);
    connect(&model, &MinesModel::gameJumped, this, &Coach::positionChanged);
    connect(&model, &MinesModel::tileFlagged, this, &Coach::dismissHint);
}

// Before a first dig that is promised safe, the position's odds would be untrue.
bool Coach::hasSomethingToTell() const {
    const Game& game = model_.game();
    const bool promised = game.phase() == Phase::Ready &&
                          (model_.setup() || (game.layout() && game.layout()->start()));
    return !promised && !game.isOver();
}

bool Coach::canHint() const {
    return hasSomethingToTell() && !model_.clock().isPaused();
}

void Coach::positionChanged() {
    dismissHint();
    refreshOdds();
}

void Coach::advanceHint() {
    if (!canHint() || step_ == Step::Play) {
        return;
    }
    if (explaining_) {
        if (hint_) {
            page_ + 1 < pageCount() ? turnTo(page_ + 1) : dismissHint();
        }
        return;
    }
    step_ = static_cast<Step>(static_cast<int>(step_) + 1);
    if (step_ == Step::Clues) {
        requestHint();
    } else if (hint_) {
        showHint();
    }
}

void Coach::explain(Point tile) {
    if (canHint()) {
        dismissHint();
        step_ = Step::Answer;
        explaining_ = true;
        requestHint(tile);
    }
}

void Coach::explain(std::vector<Hint> proof) {
    dismissHint();
    step_ = Step::Answer;
    explaining_ = true;
    takeProof(std::move(proof));
}

int Coach::pageCount() const {
    int count = 0;
    for (const Hint& hint : proof_) {
        count += hint.pageCount();
    }
    return step_ == Step::Answer ? count : 0;
}

void Coach::turnTo(int page) {
    if (page < 0 || page >= pageCount()) {
        return;
    }
    page_ = page;
    auto hint = proof_.begin();
    for (pageOfHint_ = page; pageOfHint_ >= hint->pageCount(); ++hint) {
        pageOfHint_ -= hint->pageCount();
    }
    hint_ = *hint;
    emit hintChanged();
}

void Coach::dismissHint() {
    hintWorker_.cancel();
    hintPatience_.stop();
    hint_.reset();
    proof_.clear();
    explaining_ = false;
    page_ = 0;
    pageOfHint_ = 0;
    if (std::exchange(step_, Step::None) != Step::None) {
        emit hintChanged();
    }
}

void Coach::requestHint(std::optional<Point> tile) {
    const Game& game = model_.game();
    // Looking back, the player wonders about the move that comes next.
    const std::vector<Move>& moves = model_.record().moves();
    const std::size_t count = game.moves().size() + (model_.isLookingBack() ? 1 : 0);
    const Point near = count == 0 || moves.empty() ? game.grid().centre()
                                                   : moves[std::min(count, moves.size()) - 1].tile;
    hintPatience_.start();
    hintWorker_.run(
        [this, position = game.position(), near, tile](const std::stop_token& stop) {
            const std::optional<Odds> odds = analyzer_.analyze(position, stop);
            std::vector<Hint> proof;
            if (!odds) {
                return proof;
            }
            if (tile) {
                proof = explainTile(position, *odds, position.grid().indexOf(*tile), stop);
            }
            if (std::optional<Hint> hint =
                    proof.empty() ? findHint(position, *odds, tile.value_or(near), stop)
                                  : std::nullopt) {
                proof.push_back(std::move(*hint));
            }
            return proof;
        },
        [this](std::vector<Hint> proof) { takeProof(std::move(proof)); });
}

void Coach::takeProof(std::vector<Hint> proof) {
    hintPatience_.stop();
    proof_ = std::move(proof);
    if (proof_.empty()) {
        dismissHint();
        return;
    }
    hint_ = proof_.front();
    showHint();
}

void Coach::showHint() {
    model_.markAssisted();
    if (step_ == Step::Play) {
        const Hint hint = *hint_;
        dismissHint();
        playHint(hint);
    } else {
        emit hintChanged();
    }
}

void Coach::playHint(const Hint& hint) {
    const Point tile = model_.game().grid().pointOf(hint.tile);
    if (hint.kind == Hint::Kind::Flag) {
        model_.play(Action::Flag, tile);
    } else {
        if (model_.game().position().isFlagged(hint.tile)) {
            model_.play(Action::Unmark, tile);
        }
        model_.play(Action::Dig, tile);
    }
}

void Coach::setShowingOdds(bool showing) {
    if (!showing || (!model_.isFinished() && model_.kind() != BoardKind::Analysis)) {
        oddsInPlay_ = showing;
    }
    showOdds(showing);
}

void Coach::showOdds(bool showing) {
    if (std::exchange(showingOdds_, showing) != showing) {
        emit showingOddsChanged(showing);
        refreshOdds();
    }
}

void Coach::refreshOdds() {
    if (!showingOdds_ || !hasSomethingToTell()) {
        oddsWorker_.cancel();
        setOdds(nullptr);
        return;
    }
    if (!oddsPatience_.isActive()) {
        oddsPatience_.start();
    }
    oddsWorker_.run(
        [this, position = model_.game().position()](const std::stop_token& stop) {
            std::optional<Odds> odds = analyzer_.analyze(position, stop);
            return odds ? std::make_shared<const Odds>(std::move(*odds)) : nullptr;
        },
        [this](std::shared_ptr<const Odds> odds) {
            model_.markAssisted();
            setOdds(std::move(odds));
        });
}

void Coach::setOdds(std::shared_ptr<const Odds> odds) {
    oddsPatience_.stop();
    if (odds_ != odds) {
        odds_ = std::move(odds);
        emit oddsChanged();
    }
}

} // namespace surefoot::mines
