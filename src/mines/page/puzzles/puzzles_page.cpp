#include "mines/page/puzzles/puzzles_page.h"

#include "mines/formats/puzzle_text.h"
#include "mines/page/mines_commands.h"
#include "mines/page/mines_settings.h"
#include "mines/page/puzzles/puzzle_words.h"
#include "mines/view/decor_painter.h"
#include "page/names.h"
#include "presentation/keyboard.h"
#include "widgets/prompts.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QRandomGenerator>

namespace surefoot::mines {
namespace {

/// The other tools have the numbers of their pencils.
constexpr int kSupposeTool = kPencilColours + 1;

} // namespace

PuzzlesPage::PuzzlesPage(const PageContext& context)
    : stack_(&context.stage), board_(context), log_(context.history), seed_(context.seed) {
    auto* const layout = new QVBoxLayout(&desk_);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(&board_.shown().view, 1);
    layout->addWidget(&tools_);
    desk_.setFocusProxy(&board_.shown().view);
    stack_.addWidget(&map_);
    stack_.addWidget(&desk_);
    board_.shown().view.installEventFilter(this);
    tools_.group().setExclusive(false);
    connect(&tools_.group(), &QButtonGroup::idClicked, this, [this](int tool) {
        if (board_.game() != nullptr && tool == kSupposeTool) {
            board_.setSupposing(!board_.isSupposing());
        } else {
            board_.setPencil(tool == board_.pencil() || tool == kSupposeTool ? 0 : tool);
        }
    });
    connect(&board_, &PuzzleBoard::changed, this, &Page::markChanged);
    connect(&board_, &PuzzleBoard::progressed, this, &PuzzlesPage::save);
    connect(&board_, &PuzzleBoard::solved, this, [this] {
        const PuzzleGame::Progress progress = board_.game()->progress();
        log_.noteSolved(*key_, progress.mistakes, progress.hints);
    });
    connect(&log_, &PuzzleLog::changed, this, &PuzzlesPage::showMap);
    connect(&context.history, &records::AsyncHistory::imported, &log_, &PuzzleLog::reload);
    connect(&map_, &PuzzleMap::chosen, this, [this](const QString& key) {
        goTo(key == kDailyPuzzlePrefix ? key + QDate::currentDate().toString(Qt::ISODate) : key);
    });
}

void PuzzlesPage::takeSettings() {
    board_.shown().apply(settings(), theme(), keys());
    map_.takeTheme();
    QList<ToolRow::Tool> tools;
    for (int pencil = 1; pencil <= kPencilColours; ++pencil) {
        tools.append({pencil, tr("Pencil %L1").arg(pencil),
                      [pencil](QPainter& painter, const QRectF& area, const QColor&) {
                          paintPencilMark(painter, area, pencil);
                      }});
    }
    tools_.offer(
        tools << ToolRow::Tool{kSupposeTool, tr("Try a supposition"), ToolRow::iconOf("lens")});
    follow();
    showMap();
}

void PuzzlesPage::setShown(bool shown) {
    isShown_ = shown;
    if (shown) {
        follow();
        log_.reload();
    }
}

QMap<QString, QString> PuzzlesPage::begun() const {
    QMap<QString, QString> begun;
    for (const QString& word : settings()[kPuzzlesBegun]) {
        begun[word.section('=', 0, 0)] = word.section('=', 1);
    }
    return begun;
}

Settings PuzzlesPage::withProgress(const QString& key, const QString& progress) const {
    QStringList words = settings()[kPuzzlesBegun];
    // Only one day's puzzle is kept.
    const QString prefix = key.startsWith(kDailyPuzzlePrefix) ? kDailyPuzzlePrefix : key + '=';
    words.removeIf([&](const QString& word) { return word.startsWith(prefix); });
    return settings().with(kPuzzlesBegun,
                           progress.isEmpty() ? words : words << key + '=' + progress);
}

void PuzzlesPage::save() {
    Settings saved = withProgress(*key_, progressText(board_.game()->progress()));
    if (difficulty() > 0) {
        QStringList fresh = settings()[kFreshPuzzles].split('|');
        fresh.resize(kHardestPuzzle);
        fresh[difficulty() - 1] = puzzleText(board_.game()->puzzle());
        saved = saved.with(kFreshPuzzles, fresh.join('|'));
    }
    emit settingsLearned(saved);
    markChanged();
}

void PuzzlesPage::goTo(const QString& key) {
    const bool leavesSolved = board_.game() != nullptr && board_.game()->state().isSolved();
    const Settings changed =
        (leavesSolved ? withProgress(*key_, {}) : settings()).with(kPuzzleOpen, key);
    if (leavesSolved) {
        map_.setLastPlayed(*key_);
        key_.reset();
    }
    emit settingsLearned(changed);
    follow();
}

void PuzzlesPage::startAgain() {
    emit settingsLearned(withProgress(*key_, {}));
    key_.reset();
    follow();
}

const CampaignPuzzle* PuzzlesPage::ofCampaign() const {
    const auto found = std::ranges::find(campaign(), key_, &CampaignPuzzle::id);
    return found == campaign().end() ? nullptr : &*found;
}

int PuzzlesPage::difficulty() const {
    const QString key = key_.value_or(QString());
    return key.section('-', 0, 0) == kFreshPuzzleKey
               ? std::clamp(key.section('-', 1).toInt(), 1, kHardestPuzzle)
               : 0;
}

QDate PuzzlesPage::day() const {
    const QString key = key_.value_or(QString());
    return key.startsWith(kDailyPuzzlePrefix) ? QDate::fromString(key.section('-', 1), Qt::ISODate)
                                              : QDate();
}

void PuzzlesPage::follow() {
    if (!isShown_ || key_ == settings()[kPuzzleOpen]) {
        return;
    }
    if (board_.game() != nullptr && key_) {
        map_.setLastPlayed(*key_);
    }
    key_ = settings()[kPuzzleOpen];
    maker_.cancel();
    board_.stop();
    const std::optional<Puzzle> kept =
        difficulty() > 0 && begun().contains(*key_)
            ? puzzleOf(settings()[kFreshPuzzles].section('|', difficulty() - 1, difficulty() - 1))
            : std::nullopt;
    if (ofCampaign() != nullptr || kept) {
        start(kept ? *kept : ofCampaign()->puzzle);
    } else if (difficulty() > 0 || day().isValid()) {
        maker_.run(
            [difficulty = difficulty(), day = day(),
             seed = Random(seed_.value_or(QRandomGenerator::system()->generate64()), made_++)](
                const std::stop_token& stop) {
                if (day.isValid()) {
                    return dailyPuzzle(day.toJulianDay(), stop);
                }
                Random random = seed;
                const Recipe recipe = freshRecipe(difficulty, {}, {}, random);
                return makePuzzle(recipe, random, kFreshPuzzleWork, stop);
            },
            [this](const std::optional<MadePuzzle>& made) {
                if (made) {
                    start(made->puzzle);
                } else {
                    emit toastWanted({"warning", tr("No puzzle was found. Try again."), {}});
                    goTo({});
                }
            });
    } else {
        showMap();
        stack_.setCurrentWidget(&map_);
        stack_.setFocusProxy(&map_);
        stack_.setFocus();
    }
    markChanged();
}

void PuzzlesPage::start(const Puzzle& puzzle) {
    board_.start(puzzle, progressOf(begun().value(*key_)));
    stack_.setCurrentWidget(&desk_);
    stack_.setFocusProxy(&desk_);
    if (isShown_) {
        stack_.setFocus();
    }
    markChanged();
}

void PuzzlesPage::showMap() {
    if (board_.game() == nullptr) {
        const QStringList keys = begun().keys();
        map_.showProgress(log_, {keys.begin(), keys.end()}, QDate::currentDate());
    }
    markChanged();
}

bool PuzzlesPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(*event);
    // Enter is meant for the hint's button, and as a dig it would cost a mistake.
    if (board_.showsHint() && combinationOf(key).key() == Qt::Key_Return) {
        event->ignore();
        return true;
    }
    const int digit = key.key() == Qt::Key_Delete
                          ? 0
                          : (key.text().size() == 1 ? key.text().front().digitValue() : -1);
    if (digit < 0 || digit > kPencilColours) {
        return false;
    }
    board_.markWithPencil(digit);
    return true;
}

void PuzzlesPage::refreshView() {
    board_.refresh();
    for (QAbstractButton* const button : tools_.group().buttons()) {
        const int tool = tools_.group().id(button);
        button->setChecked(tool == kSupposeTool ? board_.isSupposing() : tool == board_.pencil());
    }
    tools_.setEnabled(board_.game() != nullptr && !board_.game()->state().isSolved());
}

void PuzzlesPage::run(const QString& command) {
    const PuzzleGame* const game = board_.game();
    if (command == command::kPuzzleMap) {
        goTo({});
    } else if (game == nullptr) {
        return;
    } else if (command == command::kNewGame) {
        game->state().isSolved() || !begun().contains(*key_)
            ? startAgain()
            : confirm(*stack_.window(), tr("Start again"),
                      tr("This clears what you have done in this puzzle."), tr("Start again"),
                      [this] {
                          // The same puzzle, also where startAgain() would make a fresh one.
                          const Puzzle puzzle = board_.game()->puzzle();
                          emit settingsLearned(withProgress(*key_, {}));
                          start(puzzle);
                      });
    } else if (command == command::kHint) {
        board_.advanceHint();
    } else if (command == command::kSuppose) {
        board_.setSupposing(!board_.isSupposing());
    } else {
        board_.shown().run(command, *this);
    }
}

QStringList PuzzlesPage::keysNearby() const {
    QStringList keys;
    const QSet<QString> open = openPuzzles(log_.solved());
    for (const CampaignPuzzle& each : campaign()) {
        if (ofCampaign() != nullptr && each.chapter == ofCampaign()->chapter &&
            (open.contains(each.id) || each.id == key_)) {
            keys << each.id;
        }
    }
    for (int each = 1; difficulty() > 0 && each <= kHardestPuzzle; ++each) {
        keys << freshKey(each);
    }
    return keys.isEmpty() ? QStringList(*key_) : keys;
}

QString PuzzlesPage::titleOf(const QString& key) const {
    const int number = key.section('-', 1).toInt();
    if (ofCampaign() != nullptr) {
        return tr("Puzzle %L1").arg(number);
    }
    return difficulty() > 0 ? PuzzleWords::ofDifficulty(number) : PuzzleWords::ofDaily();
}

void PuzzlesPage::choose(const QString& /*command*/, int place) {
    goTo(keysNearby().value(place));
}

Readings PuzzlesPage::readings() {
    const PuzzleGame* const game = board_.game();
    if (game == nullptr) {
        return {{{"flag", tr("Flags left")}, {"warning", tr("Mistakes")}}};
    }
    return {{{"flag", tr("Flags left"),
              game->state().isSolved() ? 0 : game->state().clues().count.mines},
             {"warning", tr("Mistakes"), game->progress().mistakes}}};
}

Notice PuzzlesPage::ownNotice() {
    const PuzzleGame& game = *board_.game();
    const CampaignPuzzle* const own = ofCampaign();
    const QString place =
        own != nullptr ? PuzzleWords::nameOf(own->chapter)
                       : (day().isValid() ? PuzzleWords::kindOf(day()) : PuzzleWords::ofFresh());
    const auto toMap = [this] { goTo({}); };
    if (!game.state().isSolved()) {
        const Puzzle& puzzle = game.puzzle();
        const bool teaches = own != nullptr && own->id.section('-', 1).toInt() <= 3;
        return {.words = {.title = place,
                          .detail = teaches ? PuzzleWords::ideaOf(own->chapter)
                                            : PuzzleWords::rulesOf(puzzle),
                          .progress =
                              100 * (game.state().opened() - puzzle.given).size() /
                              std::max(1, (puzzle.tiles - puzzle.mines() - puzzle.given).size())},
                .dismiss = toMap};
    }
    const PuzzleGame::Progress progress = game.progress();
    Notice notice{.words = {.tone = game.isClean() ? Notice::Tone::Best : Notice::Tone::Good,
                            .glyph = game.isClean() ? "star" : "check",
                            .title = tr("Solved"),
                            .facts = Names::joined({place, titleOf(*key_)}),
                            .figures = {{tr("Mistakes"), QLocale().toString(progress.mistakes)},
                                        {tr("Hints"), QLocale().toString(progress.hints)}}},
                  .offers = {{tr("All puzzles"), toMap}},
                  .dismiss = toMap};
    QString next = difficulty() > 0 ? *key_ : QString();
    const QSet<QString> waiting = openPuzzles(log_.solved()) - log_.solved();
    for (qsizetype step = 1; own != nullptr && next.isEmpty() && step < campaign().size(); ++step) {
        const QString& id =
            campaign()[(own - campaign().constData() + step) % campaign().size()].id;
        next = waiting.contains(id) ? id : next;
    }
    if (!next.isEmpty()) {
        notice.offers.prepend({tr("Next puzzle"), [this, next] { goTo(next); }});
    }
    return notice;
}

Status PuzzlesPage::status() {
    using namespace command;
    Status status{.hasControls = stack_.currentWidget() == &desk_,
                  .readings = readings(),
                  .music = "puzzles"};
    if (!status.hasControls) {
        return status;
    }
    const QStringList keys = keysNearby();
    for (const QString& key : keys) {
        status.levels.append({titleOf(key), ofCampaign() != nullptr && log_.solved().contains(key)
                                                ? tr("Solved")
                                                : QString()});
    }
    status.level = static_cast<int>(keys.indexOf(*key_));
    const PuzzleGame* const game = board_.game();
    const bool isInPlay = game != nullptr && !game->state().isSolved();
    status.commands = {{kNewGame, game != nullptr},
                       {command::kLevel, true},
                       {kPuzzleMap, true},
                       {kHint, isInPlay},
                       {kSuppose, isInPlay}};
    board_.shown().describe(status, settings());
    if (board_.isSupposing()) {
        status.ticked << kSuppose;
    }
    if (game == nullptr) {
        status.notice = {{.title = tr("Thinking…")}};
        return status;
    }
    const std::optional<Notice> advice = board_.notice();
    status.notice = advice ? *advice : ownNotice();
    status.face = isInPlay ? status.face : FaceButton::Face::Won;
    return status;
}

} // namespace surefoot::mines
