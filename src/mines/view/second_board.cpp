#include "mines/view/second_board.h"

#include "mines/model/review_session.h"

#include <QEvent>

namespace surefoot::mines {

SecondBoard::SecondBoard(BoardView& first, SavedGame game, const TimeSource& now,
                         const QStringList& names)
    : first_(first),
      names_(names),
      model_(now),
      scene_(model_, now),
      view_(&first),
      firstName_(&first),
      secondName_(&first) {
    model_.watch(std::move(game));
    view_.setObjectName("secondBoard");
    view_.setAccessibleName(names.value(1, first.accessibleName()));
    view_.setFocusPolicy(Qt::NoFocus);
    view_.setBoard(&scene_);
    view_.forceTurn(first.isTurned());
    for (QLabel* const label : {&firstName_, &secondName_}) {
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        label->setVisible(!names.isEmpty());
    }
    first.installEventFilter(this);
    arrange();
    view_.show();
}

SecondBoard::~SecondBoard() {
    first_.setInset({});
}

void SecondBoard::setLook(const Theme& theme, bool motion) {
    if (scene_.theme().key != theme.key) {
        scene_.setTheme(theme);
    }
    scene_.setMotion(motion);
    for (QLabel* const label : {&firstName_, &secondName_}) {
        QPalette colours = label->palette();
        colours.setColor(QPalette::WindowText, theme.backdropText);
        label->setPalette(colours);
    }
}

void SecondBoard::showUpTo(Milliseconds time, bool flowing) {
    mines::showUpTo(model_, time, flowing);
    scene_.setPointerPath(time < model_.clock().elapsed() ? pointerPathAt(model_, time)
                                                          : PointerPath());
}

bool SecondBoard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        arrange();
    }
    return false;
}

void SecondBoard::arrange() {
    const QRect whole = first_.rect();
    if (names_.isEmpty()) {
        view_.setGeometry(whole);
        return;
    }
    QFont bold = first_.font();
    bold.setBold(true);
    const QFontMetrics metrics(bold);
    const int caption = metrics.height() + 4;
    const Grid grid = scene_.geometry().shownGridOf(model_.game().grid());
    const auto tileIn = [&](QSize room) {
        return std::min(1.0 * room.width() / grid.width,
                        1.0 * (room.height() - caption) / grid.height);
    };
    const QSize beside(whole.width() / 2, whole.height());
    const QSize above(whole.width(), whole.height() / 2);
    const bool isBeside = tileIn(beside) >= tileIn(above);
    QRect one({}, isBeside ? beside : above);
    QRect other = one;
    other.moveBottomRight(whole.bottomRight());
    // So that the names stand right above the boards.
    const int spare =
        std::max(0, one.height() - caption - qRound(tileIn(one.size()) * grid.height));
    one.adjust(0, isBeside ? spare / 2 : spare, 0, isBeside ? -spare / 2 : 0);
    other.adjust(0, isBeside ? spare / 2 : 0, 0, isBeside ? -spare / 2 : -spare);
    first_.setInset(
        {0, one.top() + caption, whole.right() - one.right(), whole.bottom() - one.bottom()});
    view_.setGeometry(other.adjusted(0, caption, 0, 0));
    for (const auto& [label, area, name] :
         {std::tuple{&firstName_, one, names_[0]}, {&secondName_, other, names_[1]}}) {
        label->setFont(bold);
        label->setText(metrics.elidedText(name, Qt::ElideRight, area.width()));
        label->setGeometry(area.x(), area.y(), area.width(), caption);
    }
}

} // namespace surefoot::mines
