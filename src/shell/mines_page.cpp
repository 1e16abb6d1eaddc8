#include "shell/mines_page.h"

#include "mines/view/board_sounds.h"
#include "shell/names.h"

#include <QLocale>

namespace surefoot {

using namespace mines;

MinesPage::MinesPage(BoardView& view, SoundPlayer& sound, std::uint64_t seed, TimeSource now)
    : view_(view),
      model_(now),
      scene_(model_, std::move(now)),
      input_(model_, scene_, view),
      seed_(seed) {
    view.setBoard(&scene_);
    connectSounds(model_, sound);

    slowLaying_.setSingleShot(true);
    slowLaying_.setInterval(150);
    connect(&slowLaying_, &QTimer::timeout, this, &MinesPage::noticeChanged);
    connect(&model_, &MinesModel::gameReset, this, [this] { layingFailed_ = false; });
    connect(&model_, &MinesModel::layingChanged, this, [this](bool laying) {
        layingFailed_ = false;
        laying ? slowLaying_.start() : slowLaying_.stop();
    });
    connect(&model_, &MinesModel::layingFailed, this, [this] {
        layingFailed_ = true;
        emit noticeChanged();
    });
    connect(&model_, &MinesModel::kindChanged, this, &MinesPage::noticeChanged);
    connect(&model_, &MinesModel::tilesRevealed, this, &MinesPage::noticeChanged);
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

Notice MinesPage::notice() {
    if (layingFailed_) {
        return failureNotice();
    }
    return model_.game().isOver() ? resultNotice() : Notice{.detail = quietLine()};
}

QString MinesPage::quietLine() const {
    const Game& game = model_.game();
    if (model_.pendingDig()) {
        return tr("Laying the mines…");
    }
    if (game.phase() == Phase::Ready) {
        const bool hasStart = game.layout() && game.layout()->start();
        return (hasStart        ? tr("Dig the marked tile to begin.")
                : game.layout() ? tr("Dig anywhere to begin. Even the first dig can hit a mine.")
                                : tr("Dig anywhere to begin.")) +
               '\n' + Names::promiseOf(model_.kind());
    }
    const BoardSize size = game.position().size();
    const int percent = game.openedCount() * 100 / (size.grid.tileCount() - size.mines);
    return Names::of(size) + "  ·  " + tr("%1% cleared").arg(percent);
}

Notice MinesPage::resultNotice() {
    const Game& game = model_.game();
    const bool won = game.phase() == Phase::Won;
    Notice result{.tone = won ? Notice::Tone::Good : Notice::Tone::Bad,
                  .glyph = won ? "trophy" : "burst",
                  .title = won ? tr("You cleared the field!") : tr("Game over"),
                  .detail = tr("Time %1").arg(Names::ofTime(model_.clock().elapsed())) + "  ·  " +
                            tr("3BV %L1").arg(bbbv(*game.layout()))};
    if (model_.setup()) {
        result.offers = {{tr("Play again"), [this] { newGame(); }}};
    } else {
        result.offers = {
            {tr("Retry this board"), [this] { model_.loadLayout(*model_.game().layout()); }},
            {tr("New game"), [this] { newGame(); }}};
    }
    return result;
}

Notice MinesPage::failureNotice() {
    const GameSetup setup = *model_.setup();
    const int most = mostMines(setup.size.grid, setup.firstClick);
    const bool fits = setup.size.mines <= most;
    Notice failure{.tone = Notice::Tone::Bad,
                   .glyph = "warning",
                   .title = fits ? tr("No board found") : tr("Too many mines"),
                   .detail = fits ? tr("All the boards that were tried need a guess.")
                                  : tr("At most %Ln fit beside a clear start.", nullptr, most)};

    // An even number, since on two rows an odd one always leaves a coin flip.
    Settings fewer = settings_;
    fewer.level = Level::Custom;
    fewer.customSize = {setup.size.grid, std::min(most, setup.size.mines * 9 / 20 * 2)};
    failure.offers.append({tr("Use %Ln mine(s)", nullptr, fewer.customSize.mines),
                           [this, fewer] { emit settingsWanted(fewer); }});

    const Settings classic = settings_.with(&Settings::mode, Mode::Classic);
    if (setup.size.mines <= mostMines(setup.size.grid, classic.gameSetup().firstClick)) {
        failure.offers.append(
            {tr("Play Classic"), [this, classic] { emit settingsWanted(classic); }});
    }
    return failure;
}

} // namespace surefoot
