#include "shell/records/achievement_list.h"

#include "widgets/badge.h"
#include "widgets/shapes.h"

#include <QDateTime>
#include <QStyledItemDelegate>

namespace surefoot {
namespace {

enum CardRole { GlyphRole = Qt::UserRole, DescriptionRole, StatusRole, ShareRole };

class AchievementCard : public QStyledItemDelegate {
public:
    explicit AchievementCard(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return list_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette& palette = option.palette;
        const QRect card = option.rect.adjusted(3, 3, -3, -3);
        const auto placed = [&](QRect area) {
            return QStyle::visualRect(option.direction, card, area);
        };
        const double share = index.data(ShareRole).toDouble();
        const bool earned = share >= 1;
        const QColor quiet = palette.placeholderText().color();
        painter->save();
        paintCard(*painter, card, palette);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(palette.highlight(), 2));
            painter->drawRoundedRect(card, 10, 10);
        }

        const int side = scaled(*list_, 54);
        const int gap = scaled(*list_, 10);
        paintBadge(*painter, placed({card.x() + gap, card.center().y() - side / 2, side, side}),
                   index.data(GlyphRole).toString(), earned, share, quiet);

        QRect text = placed(card.adjusted(side + 2 * gap, 0, -gap, 0));
        const QString description = index.data(DescriptionRole).toString();
        const int needed =
            option.fontMetrics.boundingRect(text, Qt::TextWordWrap, description).height() +
            option.fontMetrics.height() + 2;
        text.adjust(0, (text.height() - needed) / 2, 0, 0);
        painter->setPen(quiet);
        painter->drawText(text, Qt::AlignTrailing | Qt::AlignTop,
                          index.data(StatusRole).toString());
        painter->drawText(text.adjusted(0, option.fontMetrics.height() + 2, 0, 0),
                          Qt::AlignLeading | Qt::AlignTop | Qt::TextWordWrap, description);
        painter->setPen(palette.windowText().color());
        painter->setFont(emphasised(option.font, 1));
        const int room = text.width() - gap -
                         option.fontMetrics.horizontalAdvance(index.data(StatusRole).toString());
        painter->drawText(
            text, Qt::AlignLeading | Qt::AlignTop,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, room));
        painter->restore();
    }

private:
    QListWidget* list_;
};

} // namespace

AchievementList::AchievementList(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new AchievementCard(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAutoFillBackground(false);
}

void AchievementList::setAchievements(const QList<records::Achievement>& achievements,
                                      const QHash<QString, records::Progress>& progress) {
    clear();
    for (const records::Achievement& achievement : achievements) {
        const auto [count, earnedAt] = progress.value(achievement.key);
        const bool secret = achievement.hidden && earnedAt == 0;
        const QString description =
            secret ? tr("Keep playing to find it.") : achievement.description;
        QString status;
        if (earnedAt != 0) {
            status = QLocale().toString(QDateTime::fromMSecsSinceEpoch(earnedAt).date(),
                                        QLocale::ShortFormat);
        } else if (achievement.goal > 1) {
            status = QString("%L1 / %L2").arg(count).arg(achievement.goal);
        }
        auto* item = new QListWidgetItem(secret ? tr("Hidden") : achievement.title, this);
        item->setData(GlyphRole, secret ? "lock" : achievement.glyph);
        item->setData(DescriptionRole, description);
        item->setData(StatusRole, status);
        item->setData(Qt::AccessibleDescriptionRole, description + ' ' + status);
        item->setData(ShareRole, earnedAt != 0 ? 1.0
                                               : static_cast<double>(count) /
                                                     static_cast<double>(achievement.goal));
    }
}

void AchievementList::resizeEvent(QResizeEvent* event) {
    const int room = viewport()->width() - 2;
    setGridSize({room / std::max(1, room / scaled(*this, 315)), scaled(*this, 80)});
    QListWidget::resizeEvent(event);
}

} // namespace surefoot
