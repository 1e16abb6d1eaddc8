#include "shell/header.h"

#include "page/names.h"
#include "shell/window_commands.h"
#include "widgets/lcd.h"
#include "widgets/palettes.h"
#include "widgets/shapes.h"

#include <QEvent>
#include <QStyle>

namespace surefoot {
namespace {

constexpr int kRowHeight = 40;
constexpr int kHeaderGap = 6;

bool isTool(const Command& command) {
    return command.kind == Command::Kind::Tool;
}

} // namespace

QString tipWithKey(const QString& name, const QList<QKeySequence>& keys) {
    return keys.isEmpty() ? name : QString("%1 (%2)").arg(name, keyName(keys));
}

Header::Header(QWidget* parent)
    : QWidget(parent),
      levelBox_(new LevelBox(this)),
      lcds_{new Lcd(this), new Lcd(this)},
      face_(new FaceButton(this)),
      menuButton_(new IconButton(this)) {
    levelBox_->setObjectName("levelBox");
    lcds_[0]->setObjectName("flagsLcd");
    lcds_[1]->setObjectName("timeLcd");
    face_->setObjectName(command::kNewGame);
    menuButton_->setGlyph("menu");
    menuButton_->hide();
    connect(levelBox_, &QComboBox::activated, this, &Header::levelChosen);
    connect(face_, &QToolButton::clicked, this, [this] { emit commandWanted(command::kNewGame); });
    connect(menuButton_, &QToolButton::clicked, this,
            [this] { emit commandWanted(command::kMenu); });
}

void Header::setCommands(const QList<Command>& commands, const KeyMap& keys) {
    QList<Command> shown;
    for (const Command& command : commands) {
        const QString name = Names::withoutMnemonic(command.text);
        for (const auto& [id, widget] : {std::pair<QString, QToolButton*>{command::kNewGame, face_},
                                         {command::kMenu, menuButton_}}) {
            if (id == command.id) {
                widget->setText(name);
                widget->setToolTip(tipWithKey(name, keys[id]));
            }
        }
        if (command.id == command::kLevel) {
            levelBox_->setAccessibleName(name);
            levelBox_->setToolTip(name);
        } else if (!command.glyph.isEmpty()) {
            shown << command;
        }
    }
    std::stable_sort(shown.begin(), shown.end(), [](const Command& a, const Command& b) {
        return std::pair(!isTool(a), a.place) < std::pair(!isTool(b), b.place);
    });
    for (qsizetype place = 0; place < shown.size(); ++place) {
        const Command& command = shown[place];
        if (place == buttons_.size()) {
            buttons_.append({command, new IconButton(this)});
            IconButton* const made = buttons_.last().widget;
            made->setObjectName(command.id);
            made->setGlyph(command.glyph);
            made->setCheckable(command.kind != Command::Kind::Action &&
                               command.id != command::kPause);
            made->hide();
            connect(made, &QToolButton::clicked, this,
                    [this, id = command.id] { emit commandWanted(id); });
        }
        buttons_[place].widget->setText(command.label);
        buttons_[place].widget->setToolTip(
            isTool(command) ? command.tip : tipWithKey(command.label, keys[command.id]));
    }
}

void Header::showStatus(const Status& status) {
    const QString levelBefore = levelBox_->shownText();
    levelBox_->setEntries(status.levels);
    levelBox_->setPlaceholderText(status.placeholder);
    levelBox_->setCurrentIndex(status.level);
    face_->setFace(status.face);
    bool moved = levelBefore != levelBox_->shownText();
    for (Button& button : buttons_) {
        const QString& id = button.command.id;
        moved = std::exchange(button.offered, status.commands.contains(id)) !=
                    status.commands.contains(id) ||
                moved;
        button.widget->setEnabled(status.commands.value(id));
        button.widget->setChecked(status.ticked.contains(id));
        if (id == command::kPause) {
            button.widget->setGlyph(status.ticked.contains(id) ? "play" : "pause");
        }
    }
    showReadings(status.readings);
    if (moved) {
        arrange();
    }
}

void Header::showReadings(const Readings& readings) {
    for (std::size_t place = 0; place < readings.size(); ++place) {
        const Reading& reading = readings[place];
        Lcd& lcd = *lcds_[place];
        const int digits = lcd.digitCount();
        lcd.showNumber(reading.value);
        if (reading.isRunningOut && !lcd.isUrgent()) {
            emit urgent(reading.name + ' ' + QString::number(reading.value));
        }
        lcd.setUrgent(reading.isRunningOut);
        lcd.setGlyph(reading.glyph);
        if (lcd.accessibleName() != reading.name) {
            lcd.setAccessibleName(reading.name);
            lcd.setToolTip(reading.name);
        }
        if (digits != lcd.digitCount()) {
            arrange();
        }
    }
}

void Header::setStacked(bool stacked) {
    if (std::exchange(stacked_, stacked) != stacked) {
        menuButton_->setVisible(stacked);
        arrange();
    }
}

int Header::wantedHeight() const {
    return scaled(*this, stacked_ ? 2 * kRowHeight + kHeaderGap + 6 : kRowHeight);
}

void Header::put(QWidget* widget, const QRect& area) const {
    widget->setGeometry(QStyle::visualRect(layoutDirection(), rect(), area));
}

int Header::buttonsWidth() const {
    int width = 0;
    for (const Button& button : buttons_) {
        width += button.offered ? scaled(*this, 38) : 0;
    }
    return width + scaled(*this, 2 * kHeaderGap);
}

int Header::placeButtons(const QRect& room) {
    const int gap = scaled(*this, kHeaderGap);
    const int pad = scaled(*this, 2);
    const int side = scaled(*this, room.width() >= buttonsWidth() ? 37 : 30);
    const int most = (room.width() - gap - 4 * pad) / side;
    QList<IconButton*> groups[2];
    for (const Button& button : std::as_const(buttons_)) {
        const bool fits = button.offered && groups[0].size() + groups[1].size() < most &&
                          (most >= 2 || !isTool(button.command));
        button.widget->setVisible(fits);
        if (fits) {
            groups[isTool(button.command) ? 1 : 0] << button.widget;
        }
    }
    int end = room.x() + room.width();
    for (const QList<IconButton*>& group : groups) {
        if (!group.isEmpty()) {
            const int wide = side * static_cast<int>(group.size()) + 2 * pad;
            plates_ << QRect(end - wide, room.y(), wide, room.height());
            for (int place = 0; place < group.size(); ++place) {
                put(group[place], {end - wide + pad + place * side, room.y() + pad, side,
                                   room.height() - 2 * pad});
            }
            end -= wide + gap;
        }
    }
    return end;
}

void Header::arrange() {
    const int row = scaled(*this, kRowHeight);
    const int gap = scaled(*this, kHeaderGap);
    const auto middleWidth = [&](bool glyphs) {
        return lcds_[0]->widthFor(glyphs) + lcds_[1]->widthFor(glyphs) + row + 2 * gap;
    };
    const int level = levelBox_->sizeHint().width();
    const int leastLevel = std::min(level, scaled(*this, 92));
    plates_.clear();
    QRect middle(0, 0, 0, row);
    bool glyphs = false;
    if (stacked_) {
        plates_ << QRect(width() - row, 0, row, row);
        put(menuButton_, plates_.last());
        const int start =
            placeButtons({leastLevel + gap, 0, width() - leastLevel - row - 2 * gap, row});
        put(levelBox_, {0, 0, std::min(level, start), row});
        middle = {0, height() - row, width(), row};
        glyphs = middleWidth(true) <= width();
    } else {
        glyphs =
            std::min(level, scaled(*this, 150)) + middleWidth(true) + buttonsWidth() + 2 * gap <=
            width();
        middle.setWidth(middleWidth(glyphs));
        const int taken = leastLevel + middle.width() + 2 * gap;
        const int last = placeButtons({taken, 0, width() - taken, row}) - middle.width();
        middle.moveLeft(std::min(last, std::max((width() - middle.width()) / 2, level + gap)));
        put(levelBox_, {0, 0, std::min(level, middle.x() - gap), row});
    }
    const int first = lcds_[0]->widthFor(glyphs);
    const int second = lcds_[1]->widthFor(glyphs);
    put(lcds_[0], {middle.x(), middle.y(), first, row});
    put(face_, {stacked_ ? (width() - row) / 2 : middle.x() + first + gap, middle.y(), row, row});
    put(lcds_[1], {middle.x() + middle.width() - second, middle.y(), second, row});
    update();
}

void Header::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (const QRect& plate : std::as_const(plates_)) {
        paintControl(painter, *this, QStyle::visualRect(layoutDirection(), rect(), plate));
    }
}

void Header::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Header::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange || event->type() == QEvent::LayoutDirectionChange) {
        arrange();
    }
}

} // namespace surefoot
