#include "mines/page/puzzles/puzzle_map.h"

#include "mines/page/puzzles/map_button.h"
#include "mines/page/puzzles/puzzle_words.h"
#include "page/names.h"
#include "widgets/dialogs.h"
#include "widgets/shapes.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace surefoot::mines {

PuzzleMap::PuzzleMap(QWidget* parent) : Sheet(parent), content_(new QWidget) {
    (new QVBoxLayout(content_))->setContentsMargins({});
    (new QVBoxLayout(this))->addWidget(scrolling(content_));
    QStringList keys{kDailyPuzzlePrefix};
    for (int difficulty = 1; difficulty <= kHardestPuzzle; ++difficulty) {
        keys << freshKey(difficulty);
    }
    addRow(std::exchange(keys, {}));
    for (const CampaignPuzzle& each : campaign()) {
        if ((keys << each.id).size() == kPuzzlesInChapter) {
            addRow(std::exchange(keys, {}));
        }
    }
    for (const CampaignPuzzle& each : campaign()) {
        buttons_[each.id]->setShape(each.puzzle);
    }
}

void PuzzleMap::addRow(const QStringList& keys) {
    Row row{new QLabel(content_), new QGridLayout};
    row.title->setWordWrap(true);
    row.title->setTextFormat(Qt::RichText);
    auto& layout = static_cast<QVBoxLayout&>(*content_->layout());
    layout.addWidget(row.title);
    layout.addLayout(row.grid);
    for (const QString& key : keys) {
        auto* const button = buttons_[key] = row.buttons.emplace_back(new MapButton(content_));
        button->setObjectName("puzzle-" + key);
        connect(button, &QPushButton::clicked, this, [this, key] { emit chosen(key); });
    }
    rows_ << row;
}

void PuzzleMap::showProgress(const PuzzleLog& log, const QSet<QString>& begun, QDate today) {
    using State = MapButton::State;
    const auto stateOf = [&](const QString& key) {
        if (log.solved().contains(key)) {
            return log.clean().contains(key) ? State::Clean : State::Solved;
        }
        return begun.contains(key) ? State::Begun : State::Open;
    };
    const auto heading = [](const QString& title, const QString& detail) {
        return QString("<big><b>%1</b></big> &nbsp; %2")
            .arg(title.toHtmlEscaped(), detail.toHtmlEscaped());
    };
    rows_.front().title->setText(heading(
        tr("Something new"), Names::joined({PuzzleWords::ofDaily(), PuzzleWords::kindOf(today)})));
    buttons_[kDailyPuzzlePrefix]->setWords(
        PuzzleWords::ofDaily(), PuzzleWords::ofDaily(),
        stateOf(kDailyPuzzlePrefix + today.toString(Qt::ISODate)), "calendar");
    for (int difficulty = 1; difficulty <= kHardestPuzzle; ++difficulty) {
        const QString caption = PuzzleWords::ofDifficulty(difficulty);
        buttons_[freshKey(difficulty)]->setWords(
            Names::joined({PuzzleWords::ofFresh(), caption}), caption,
            begun.contains(freshKey(difficulty)) ? State::Begun : State::Open, "dice");
    }
    const QSet<QString> open = openPuzzles(log.solved());
    for (const CampaignPuzzle& each : campaign()) {
        const QString number = QLocale().toString(each.id.section('-', 1).toInt());
        buttons_[each.id]->setWords(PuzzleWords::nameOf(each.chapter) + ' ' + number, number,
                                    open.contains(each.id) ? stateOf(each.id) : State::Locked);
    }
    for (int chapter = 1; chapter < rows_.size(); ++chapter) {
        const bool isLocked = std::ranges::none_of(rows_[chapter].buttons, &MapButton::isEnabled);
        const bool isNext = isLocked && rows_[chapter - 1].buttons.front()->isEnabled();
        rows_[chapter].title->setText(
            heading(PuzzleWords::nameOf(chapter),
                    isNext ? tr("To open it, solve half of the previous chapter.")
                           : PuzzleWords::ideaOf(chapter)));
    }
    arrange();
}

void PuzzleMap::arrange() {
    const int room =
        width() - layout()->contentsMargins().left() - layout()->contentsMargins().right();
    const int columns = room >= scaled(*this, 760) ? 12 : (room >= scaled(*this, 380) ? 6 : 4);
    for (const Row& row : std::as_const(rows_)) {
        const bool isFirst = &row == rows_.constData();
        const int across = !isFirst ? columns : (columns == 12 ? 6 : 3);
        row.title->setContentsMargins(scaled(*this, 3), isFirst ? 0 : scaled(*this, 10), 0, 0);
        row.grid->setSpacing(scaled(*this, 3));
        for (int place = 0; place < row.buttons.size(); ++place) {
            row.buttons[place]->setFixedHeight(scaled(*this, isFirst ? 68 : 80));
            row.grid->removeWidget(row.buttons[place]);
            row.grid->addWidget(row.buttons[place], place / across, place % across);
            row.grid->setColumnStretch(place, place < across ? 1 : 0);
        }
    }
}

void PuzzleMap::resizeEvent(QResizeEvent* event) {
    Sheet::resizeEvent(event);
    arrange();
}

void PuzzleMap::focusInEvent(QFocusEvent* /*event*/) {
    MapButton* button = buttons_.value(lastPlayed_, buttons_[kDailyPuzzlePrefix]);
    button = button->isEnabled() ? button : buttons_[kDailyPuzzlePrefix];
    button->setFocus();
    findChild<QScrollArea*>()->ensureWidgetVisible(button);
}

} // namespace surefoot::mines
