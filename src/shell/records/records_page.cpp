#include "shell/records/records_page.h"

#include "widgets/prompts.h"

#include <QBoxLayout>

namespace surefoot {

using records::StoredGame;

RecordsPage::RecordsPage(const PageContext& context, GameSwitcher& switcher)
    : history_(context.history), switcher_(switcher), sheet_(&context.stage) {
    (new QVBoxLayout(&sheet_))->setContentsMargins({});
    connect(&history_, &records::AsyncHistory::imported, this, [this] {
        if (records_ != nullptr) {
            build();
        }
    });
}

void RecordsPage::setShown(bool shown) {
    if (records_ != nullptr) {
        tab_ = records_->tab();
        sheet_.setFocusProxy(nullptr);
        records_->hide();
        records_->disconnect(this);
        std::exchange(records_, nullptr)->deleteLater(); // One of its own signals may be running.
    }
    if (!shown) {
        return;
    }
    records_ = new RecordsView(history_, switcher_.game().recordsSpec(), settings()[kSpeedFigures],
                               QDate::currentDate(), &sheet_);
    sheet_.layout()->addWidget(records_);
    sheet_.setFocusProxy(records_);
    records_->turnTo(tab_);
    connect(records_, &RecordsView::speedFiguresWanted, this,
            [this](bool wanted) { emit settingsLearned(settings().with(kSpeedFigures, wanted)); });
    connect(records_, &RecordsView::dayChosen, this, [this](QDate day) {
        askIf(switcher_.game().dayInPlay() != day, [this, day] {
            switcher_.showDoor(Door::Play);
            switcher_.game().playDaily(day);
        });
    });
    connect(records_, &RecordsView::gameChosen, this, [this](qint64 id, Use wanted) {
        askIf(wanted == Use::Retry || wanted == Use::Race,
              [this, id, wanted] { load(id, wanted); });
    });
}

void RecordsPage::build() {
    setShown(true);
    records_->show();
    sheet_.setFocus();
}

void RecordsPage::turnTo(RecordsView::Tab tab) {
    records_->turnTo(tab);
    sheet_.setFocus();
}

void RecordsPage::takeSettings() {
    const QStringList look{theme().key, QLocale().name(),
                           QString::number(settings()[kSpeedFigures] ? 1 : 0),
                           settings()[kCounters].join(' ')};
    if (std::exchange(look_, look) != look && records_ != nullptr) {
        build();
    }
}

void RecordsPage::askIf(bool deals, const std::function<void()>& go) {
    if (deals && switcher_.game().isInProgress()) {
        confirm(*sheet_.window(), tr("New game"), tr("This ends the game in play."), tr("Play"),
                go);
    } else {
        go();
    }
}

void RecordsPage::load(qint64 id, Use wanted) {
    history_.run([id](records::HistoryStore& store) { return store.load(id); }, this,
                 [this, wanted, asker = records_](const std::optional<StoredGame>& game) {
                     if (asker != records_) { // The player has gone elsewhere.
                         return;
                     }
                     try {
                         if (!game) {
                             throw InputError(tr("The game is no longer in the history."));
                         }
                         use(*game, wanted);
                     } catch (const InputError& error) {
                         warn(*sheet_.window(), tr("Records"), error.message());
                     }
                 });
}

void RecordsPage::use(const StoredGame& game, Use use) {
    if (!game.isOurs && !game.handle) {
        throw InputError(tr("Another window is playing this game."));
    }
    if (use != Use::Export) {
        switcher_.showDoor(Door::Play);
    }
    if (game.isOurs) {
        switcher_.game().comeBack();
    } else if (game.entry.outcome == records::Outcome::Playing) {
        switcher_.game().use(game, Use::Continue);
    } else {
        switcher_.game().use(game, use == Use::Continue ? Use::Watch : use);
    }
}

} // namespace surefoot
