#include "shell/door_bar.h"

#include "page/names.h"
#include "shell/header.h"
#include "widgets/shapes.h"

#include <QEvent>
#include <QStyle>

namespace surefoot {

DoorBar::DoorBar(QWidget* parent)
    : QWidget(parent),
      games_(new IconButton(this)),
      badgeButton_(new IconButton(this)),
      streakButton_(new IconButton(this)) {
    setAutoFillBackground(true);
    games_->setObjectName("gamesButton");
    games_->setOpensList(true);
    badgeButton_->setObjectName("kindButton");
    badgeButton_->setOpensList(true);
    streakButton_->setObjectName("streakButton");
    streakButton_->setGlyph("flame");
    connect(games_, &QToolButton::clicked, this, [this] { emit listWanted({}, *games_); });
    connect(badgeButton_, &QToolButton::clicked, this,
            [this] { emit listWanted(badge_.command, *badgeButton_); });
    connect(streakButton_, &QToolButton::clicked, this, [this] {
        if (streak_) {
            emit commandWanted(streak_->command);
        }
    });
    buttonFor(command::kMute, "sound-on");
    buttonFor(command::kSettings, "settings");
    buttonFor(command::kMenu, "menu");
}

IconButton* DoorBar::buttonFor(const QString& id, const QString& glyph) {
    auto* const button = new IconButton(this);
    button->setObjectName(id);
    button->setGlyph(glyph);
    connect(button, &QToolButton::clicked, this, [this, id] { emit commandWanted(id); });
    return buttons_[id] = button;
}

void DoorBar::setCommands(const QList<DoorSign>& doors, const QList<Command>& commands,
                          const KeyMap& keys) {
    for (const DoorSign& sign : doors.mid(doors_.size())) {
        doors_ << buttonFor(sign.command, sign.glyph);
        doors_.last()->setCheckable(true);
    }
    for (const Command& command : commands) {
        if (IconButton* const button = buttons_.value(command.id)) {
            button->setText(Names::withoutMnemonic(command.text));
            button->setToolTip(tipWithKey(button->text(), keys[command.id]));
        }
    }
    games_->setToolTip(tr("Choose a game"));
    arrange();
}

void DoorBar::showStatus(const Status& status, const GameDescriptor& game) {
    const QString name = Names::withoutMnemonic(game.title());
    bool moved = games_->text() != name || badge_ != status.badge || streak_ != status.streak;
    for (IconButton* const door : std::as_const(doors_)) {
        const bool open = status.ticked.contains(door->objectName());
        moved = moved || (open && std::exchange(openDoor_, door) != door);
        door->setChecked(open);
    }
    buttons_[command::kMute]->setGlyph(status.ticked.contains(command::kMute) ? "sound-off"
                                                                              : "sound-on");
    if (!moved) {
        return;
    }
    games_->setText(name);
    games_->setGlyph(game.glyph);
    badge_ = status.badge;
    badgeButton_->setText(badge_.text);
    badgeButton_->setGlyph(badge_.glyph);
    badgeButton_->setToolTip(badge_.text + '\n' + badge_.tip);
    streak_ = status.streak;
    if (streak_) {
        streakButton_->setAccessibleName(streak_->title);
        streakButton_->setToolTip(streak_->title + '\n' + streak_->detail);
    }
    arrange();
}

void DoorBar::setShowingStreak(bool showing) {
    if (std::exchange(showingStreak_, showing) != showing) {
        arrange();
    }
}

void DoorBar::arrange() {
    // What gives way, in order, until the rest fits.
    enum Saving { None, StreakName, Extras, GameName, OtherDoors, BadgeName, OpenDoor, Last };
    const int gap = scaled(*this, 6);
    QList<IconButton*> leading;
    QList<IconButton*> trailing;
    for (int saving = None; saving < Last; ++saving) {
        leading = QList{games_} + doors_;
        trailing = {buttons_[command::kMenu]};
        if (saving < Extras) {
            trailing << buttons_[command::kSettings] << buttons_[command::kMute];
        }
        if (!badge_.text.isEmpty()) {
            trailing << badgeButton_;
        }
        if (streak_ && showingStreak_) {
            const QString days = QLocale().toString(streak_->days);
            streakButton_->setText(saving < StreakName ? Names::joined({days, streak_->title})
                                                       : days);
            trailing << streakButton_;
        }
        games_->setLabelled(saving < GameName);
        streakButton_->setLabelled(true);
        badgeButton_->setLabelled(saving < BadgeName);
        for (IconButton* const door : std::as_const(doors_)) {
            door->setLabelled(saving < (door->isChecked() ? OpenDoor : OtherDoors));
        }
        int needed = 4 * gap;
        for (const IconButton* const button : leading + trailing) {
            needed += button->sizeHint().width();
        }
        if (needed <= width()) {
            break;
        }
    }
    const auto put = [this](IconButton* button, int left) {
        const QSize size = button->sizeHint();
        button->setGeometry(QStyle::visualRect(layoutDirection(), rect(),
                                               {{left, (height() - size.height()) / 2}, size}));
    };
    int left = gap;
    for (IconButton* const button : leading) {
        put(button, left);
        left += button->width() + (button == games_ ? 2 * gap : 0);
    }
    int right = width() - gap;
    for (IconButton* const button : trailing) {
        put(button, right -= button->sizeHint().width());
    }
    for (IconButton* const button : findChildren<IconButton*>()) {
        button->setVisible(leading.contains(button) || trailing.contains(button));
    }
}

void DoorBar::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void DoorBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange || event->type() == QEvent::LayoutDirectionChange) {
        arrange();
    }
}

} // namespace surefoot
