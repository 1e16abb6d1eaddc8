#include "mines/page/speed_play.h"

#include "mines/formats/daily_text.h"
#include "mines/formats/figure_names.h"
#include "mines/page/mines_commands.h"
#include "mines/page/mines_names.h"
#include "mines/page/mines_page.h"
#include "mines/page/mines_settings.h"
#include "mines/page/speed_dialogs.h"
#include "page/names.h"
#include "page/record_names.h"

#include <QClipboard>
#include <QGuiApplication>

namespace surefoot::mines {

SpeedPlay::SpeedPlay(MinesPage& page, ShownBoard& board, const PageContext& context)
    : page_(page),
      model_(page.model()),
      history_(context.history),
      figures_(model_),
      race_(model_),
      comparison_(model_, board, page.review(), figures_, context.now),
      measurer_(context.history),
      countdown_(board.view) {
    ticker_.setInterval(200);
    connect(&ticker_, &QTimer::timeout, &page, [this] {
        if (page_.view().isHidden()) {
            ticker_.stop();
        }
        model_.clock().read();
        page_.markChanged();
    });
    connect(&figures_, &GameFigures::changed, &page, &Page::markChanged);
    connect(&comparison_, &Comparison::changed, &page, &Page::markChanged);
    connect(&comparison_, &Comparison::changed, &page, &Page::replayMarksChanged);
    connect(&race_, &RaceSession::countdownChanged, &page, [this, &sound = context.sound] {
        if (race_.countdown() > 0 && !model_.clock().isHeld()) {
            sound.play("turn");
        }
        page_.markChanged();
    });
    connect(&history_, &records::AsyncHistory::playersImported, this,
            [this](const QStringList& names) {
                const QStringList own = page_.settings()[kOwnNames];
                if (std::ranges::any_of(names,
                                        [&](const QString& name) { return !own.contains(name); })) {
                    run(command::kChooseOwnNames);
                }
            });
}

bool SpeedPlay::canShowClicks() const {
    return model_.record().phase() == Phase::Won && figures_.clicks();
}

bool SpeedPlay::canCompareRace() const {
    return model_.isFinished() && race_.rival() != nullptr && race_.rival()->replay;
}

bool SpeedPlay::canCopyDaily() const {
    return model_.deal().day.isValid() && model_.record().isOver() && figures_.progress();
}

void SpeedPlay::describe(Status& status) const {
    using namespace command;
    status.commands.insert({{kFewestClicks, canShowClicks()},
                            {kSideBySide, canCompareRace()},
                            {kRace, model_.isFinished() && model_.record().openedCount() > 0},
                            {kChallenge, model_.record().phase() == Phase::Won},
                            {kCopyDaily, canCopyDaily()},
                            {kChooseBbbv, true}});
    if (comparison_.kind() != Comparison::Kind::None) {
        status.ticked << (comparison_.kind() == Comparison::Kind::Race ? kSideBySide
                                                                       : kFewestClicks);
        for (const QString& other : {kHint, kOdds, kReview, kReplay}) {
            status.commands[other] = false;
        }
        status.wrappedSize = {}; // Two boards, or a list of clicks, need the whole window.
    }
}

bool SpeedPlay::run(const QString& command) {
    const Comparison::Kind shown = comparison_.kind();
    if (command == command::kFewestClicks) {
        shown == Comparison::Kind::None || shown == Comparison::Kind::Race
            ? comparison_.showWastedClicks()
            : comparison_.close();
    } else if (command == command::kSideBySide) {
        shown == Comparison::Kind::Race ? comparison_.close()
                                        : comparison_.showRace({ownName(), rivalName()});
    } else if (command == command::kRace) {
        startRace(challengeOf(model_.saved().replay, page_.watchedPlayer().value_or(QString()),
                              model_.isAssisted()));
    } else if (command == command::kChallenge) {
        SpeedDialogs::challenge(page_, model_.saved(), page_.watchedPlayer());
    } else if (command == command::kCopyDaily) {
        QGuiApplication::clipboard()->setText(dailyText());
        emit page_.toastWanted(
            {"share", tr("Result copied"), tr("It gives nothing of the board away.")});
    } else if (command == command::kChooseCounters) {
        SpeedDialogs::chooseCounters(page_);
    } else if (command == command::kChooseOwnNames) {
        SpeedDialogs::chooseOwnNames(page_, history_);
    } else if (command == command::kChooseBbbv) {
        SpeedDialogs::chooseBbbvRange(page_);
    } else {
        return false;
    }
    return true;
}

void SpeedPlay::startRace(const Challenge& challenge) {
    model_.loadLayout(challenge.board, {.rival = std::make_shared<Rival>(challenge.rival)});
}

void SpeedPlay::refreshView(const Theme& theme) {
    comparison_.setLook(theme, !page_.settings()[kReducedMotion]);
    countdown_.showCount(race_.countdown(), race_.countdown() > 0 ? race_.start() : Point(), theme);
    const bool runs = model_.isInProgress() && !model_.clock().isPaused();
    const bool plays = page_.replay() != nullptr && page_.replay()->isPlaying();
    const bool moves = (runs && race_.rival() != nullptr) ||
                       ((runs || plays) && page_.settings()[kSpeedFigures]) ||
                       (plays && comparison_.playback() != nullptr);
    if (moves != ticker_.isActive()) {
        moves ? ticker_.start() : ticker_.stop();
    }
}

QList<NamedFigure> SpeedPlay::counters() {
    const bool isOver = model_.isFinished();
    Figures figures;
    if (!isOver) {
        figures = figures_.inPlay();
    } else if (const Playback* const replay = page_.replay()) {
        figures = figures_.at(std::min(replay->time(), model_.clock().elapsed()));
    } else {
        figures = figures_.atEnd();
    }
    QList<NamedFigure> counters;
    for (const Figure figure : countersIn(page_.settings())) {
        const bool isMoot =
            figure == Figure::Pace && (!figures[figure] || model_.game().phase() == Phase::Won);
        if ((isOver || givesNothingAway(figure)) && !isMoot) {
            counters.append({FigureNames::of(figure), FigureNames::textOf(figure, figures)});
        }
    }
    return counters;
}

QString SpeedPlay::ownName() const {
    return page_.watchedPlayer() ? MinesNames::ofPlayer(*page_.watchedPlayer()) : tr("You");
}

QString SpeedPlay::rivalName() const {
    const Rival& rival = *race_.rival();
    //: The replay against which one races.
    const QString name = rival.name.empty()
                             ? tr("The ghost")
                             : MinesNames::ofPlayer(QString::fromStdString(rival.name));
    return Names::joined({name, rival.assisted ? tr("Assisted") : QString()});
}

QString SpeedPlay::dailyText() const {
    const bool won = model_.record().phase() == Phase::Won;
    const QDate day = model_.deal().day;
    const int streak = day == QDate::currentDate() ? page_.playerRecords().streak(day).days : 0;
    return QStringList{
        Names::joined({"Surefoot", MinesNames::ofDaily(), day.toString(Qt::ISODate)}),
        Names::joined({RecordNames::of(won ? records::Outcome::Won : records::Outcome::Lost),
                       Names::ofTime(model_.clock().elapsed()),
                       RecordNames::of(standingOf(model_.deal().origin)),
                       model_.isAssisted() ? tr("Assisted") : QString(),
                       streak > 0 ? "🔥 " + QLocale().toString(streak) : QString()}),
        paceSquares(*figures_.progress())}
        .join('\n');
}

} // namespace surefoot::mines
