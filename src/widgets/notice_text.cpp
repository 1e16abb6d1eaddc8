#include "widgets/notice_text.h"

#include "presentation/sprites.h"
#include "widgets/palettes.h"
#include "widgets/shapes.h"

#include <QRegularExpression>
#include <QStyle>

namespace surefoot {
namespace {

/// Ties a number to the word after it and a lone capital to the word before, so that no line breaks
/// between them. Chinese and Japanese have no space between sentences.
QString typeset(QString text) {
    static const QRegularExpression kTied(R"((?<=\d) (?=\p{L})|(?<=\p{Ll}) (?=[A-Z](?!\p{L})))");
    static const QRegularExpression kNeedless("(?<=[。！？]) ");
    return text.replace(kTied, QChar(QChar::Nbsp)).remove(kNeedless);
}

void paintRays(QPainter& painter, QPointF centre, double reach) {
    constexpr int kRays = 12;
    QRadialGradient glow(centre, reach);
    glow.setColorAt(0.45, kGold);
    glow.setColorAt(1, withOpacity(kGold, 0.05));
    painter.setBrush(glow);
    const QRectF disc(centre - QPointF(reach, reach), QSizeF(reach, reach) * 2);
    for (int ray = 0; ray < kRays; ++ray) {
        painter.drawPie(disc, (ray * 360 / kRays - 7) * 16, 14 * 16);
    }
}

} // namespace

/// Stacks blocks from the top down.
class NoticeText::Flow {
public:
    Flow(const NoticeText& owner, QPainter* painter, int width)
        : owner_(owner), painter_(painter), width_(width) {}

    int height() const { return top_; }
    int px(double length) const { return scaled(owner_, length); }
    void indent(int left) { left_ = left; }

    void text(const QString& words, const QFont& font, const QColor& colour, Qt::Alignment side,
              int gap) {
        if (!words.isEmpty()) {
            top_ += top_ > 0 ? px(gap) : 0;
            top_ += write(words, font, colour, side, left_, width_);
        }
    }

    /// The font at `scale`, or smaller if a word would not fit.
    QFont fitting(const QString& words, double scale) const {
        if (words.isEmpty()) { // Measuring would load the font.
            return owner_.font();
        }
        const QFontMetrics metrics(emphasised(owner_.font(), scale));
        const int needed =
            metrics.boundingRect(QRect(0, 0, width_ - left_, 0), Qt::TextWordWrap, words).width();
        return emphasised(owner_.font(),
                          scale *
                              std::clamp(0.98 * (width_ - left_) / std::max(1, needed), 0.5, 1.0));
    }

    bool isShort(const QString& words) const {
        return owner_.fontMetrics().horizontalAdvance(words) < width_ * 3;
    }

    /// Draws the glyph on a disc, at the head of the column or beside the strip.
    void badge(const NoticeWords& words, const QColor& colour, int size, bool centred) {
        const bool best = words.tone == NoticeWords::Tone::Best;
        const int room = px(best && centred ? size * 1.6 : size);
        if (painter_ != nullptr) {
            const QPointF centre =
                QRectF(placed({centred ? (width_ - room) / 2 : 0, top_, room, room})).center();
            painter_->setRenderHint(QPainter::Antialiasing);
            painter_->setPen(Qt::NoPen);
            if (best && centred) {
                paintRays(*painter_, centre, room / 2.0);
            }
            painter_->setBrush(best ? kGold : withOpacity(colour, 0.16));
            painter_->drawEllipse(centre, px(size) / 2.0, px(size) / 2.0);
            paintIcon(*painter_, words.glyph, centre, px(size * 0.6), best ? kOnGold : colour);
        }
        top_ += centred ? room : 0;
    }

    void bar(int percent, const QColor& track, const QColor& colour, int gap) {
        top_ += px(gap);
        const int thickness = px(7);
        if (painter_ != nullptr) {
            const double radius = currentTheme().bevelled ? 0 : thickness / 2.0;
            const int length = width_ - left_;
            painter_->setRenderHint(QPainter::Antialiasing);
            painter_->setPen(Qt::NoPen);
            painter_->setBrush(track);
            painter_->drawRoundedRect(placed({left_, top_, length, thickness}), radius, radius);
            painter_->setBrush(colour);
            painter_->drawRoundedRect(placed({left_, top_, length * percent / 100, thickness}),
                                      radius, radius);
        }
        top_ += thickness;
    }

    /// A name at one end of a line and its value at the other, or under it if both do not fit.
    void figure(const NamedFigure& figure, const QColor& faint, const QColor& ink) {
        const QFont bold = emphasised(owner_.font(), 1);
        top_ += px(6);
        if (painter_ != nullptr) {
            painter_->fillRect(0, top_, width_, 1, withOpacity(ink, 0.14));
        }
        top_ += px(6);
        const int name = write(figure.name, owner_.font(), faint, Qt::AlignLeading, 0, width_);
        if (owner_.fontMetrics().horizontalAdvance(figure.name) +
                QFontMetrics(bold).horizontalAdvance(figure.value) + px(8) >
            width_) {
            top_ += name;
        }
        top_ += std::max(owner_.fontMetrics().height(),
                         write(figure.value, bold, ink, Qt::AlignTrailing, 0, width_));
    }

    /// Each under its name, or for a strip beside it. The first is stressed.
    void bars(const QList<std::pair<QString, int>>& named, const QColor& ink, const QColor& stress,
              bool beside) {
        const QFontMetrics metrics = owner_.fontMetrics();
        const int left = left_;
        const int room = beside ? (width_ - left) / 4 : width_ - left;
        for (qsizetype place = 0; place < named.size(); ++place) {
            top_ += px(beside ? 1 : 9);
            const int bottom =
                top_ + write(metrics.elidedText(named[place].first, Qt::ElideRight, room - px(6)),
                             owner_.font(), ink, Qt::AlignLeading, left, width_);
            top_ = beside ? (top_ + bottom - px(7)) / 2 : bottom;
            left_ = beside ? left + room : left;
            bar(named[place].second, withOpacity(ink, 0.18),
                place == 0 ? stress : withOpacity(ink, 0.65), beside ? 0 : 3);
            top_ = std::max(top_, bottom);
        }
        left_ = left;
        top_ += named.isEmpty() || beside ? 0 : px(6);
    }

    void skip(int gap) { top_ += px(gap); }

private:
    QRect placed(const QRect& area) const {
        return QStyle::visualRect(owner_.layoutDirection(), {0, 0, width_, 1}, area);
    }

    int write(const QString& words, const QFont& font, const QColor& colour, Qt::Alignment side,
              int left, int right) {
        // From right to left, Qt pushes a wrapped line along by the space that ends it.
        const int slack = owner_.isRightToLeft() ? QFontMetrics(font).horizontalAdvance(' ') : 0;
        const QRect area = placed({left, top_, right - left - slack, 10'000});
        const int flags = side.toInt() | Qt::AlignTop | Qt::TextWordWrap | Qt::TextDontClip;
        if (painter_ == nullptr) {
            return QFontMetrics(font).boundingRect(area, flags, typeset(words)).height();
        }
        QRect taken;
        painter_->setFont(font);
        painter_->setPen(colour);
        painter_->drawText(area, flags, typeset(words), &taken);
        return taken.height();
    }

    const NoticeText& owner_;
    QPainter* painter_;
    int width_;
    int left_ = 0;
    int top_ = 0;
};

bool NoticeText::setWords(const NoticeWords& words) {
    if (words == words_) {
        return false;
    }
    words_ = words;
    setAccessibleName(words.parts().join('\n'));
    update();
    return true;
}

QColor NoticeText::ink() const {
    const Theme& theme = currentTheme();
    return words_.tone == NoticeWords::Tone::Quiet ? theme.backdropText : theme.panelText;
}

QColor NoticeText::stress() const {
    const Theme& theme = currentTheme();
    if (words_.tone == NoticeWords::Tone::Quiet) {
        return theme.backdropText;
    }
    return words_.tone == NoticeWords::Tone::Bad ? theme.loss : theme.win;
}

int NoticeText::flow(QPainter* painter, int width) const {
    Flow flow(*this, painter, width);
    packed_ ? flowPacked(flow) : flowColumn(flow);
    return flow.height();
}

void NoticeText::flowColumn(Flow& flow) const {
    const bool quiet = words_.tone == NoticeWords::Tone::Quiet;
    const QColor faint = withOpacity(ink(), 0.8);
    if (!words_.glyph.isEmpty()) {
        flow.badge(words_, stress(), 48, true);
    }
    flow.text(words_.title, flow.fitting(words_.title, quiet ? 1.25 : 1.5), stress(),
              Qt::AlignHCenter, 8);
    flow.text(words_.headline, flow.fitting(words_.headline, 2.2), ink(), Qt::AlignHCenter, 4);
    if (words_.progress) {
        flow.bar(*words_.progress, withOpacity(ink(), 0.18), quiet ? currentTheme().lcd : stress(),
                 10);
        flow.skip(3);
    }
    flow.bars(words_.bars, ink(), quiet ? currentTheme().lcd : stress(), false);
    flow.text(words_.facts, font(), faint, Qt::AlignHCenter, 5);
    QFont reading = font();
    reading.setPointSizeF(reading.pointSizeF() * (quiet ? 1 : 1.08));
    const bool centred = flow.isShort(words_.detail) && !words_.isPaged;
    flow.text(words_.detail, reading, ink(), centred ? Qt::AlignHCenter : Qt::AlignLeading, 9);
    flow.skip(words_.figures.isEmpty() ? 0 : 7);
    for (const NamedFigure& figure : words_.figures) {
        flow.figure(figure, faint, ink());
    }
}

void NoticeText::flowPacked(Flow& flow) const {
    if (!words_.glyph.isEmpty() && parentWidget()->parentWidget()->width() > flow.px(400)) {
        flow.badge(words_, stress(), 36, false);
        flow.indent(flow.px(46));
    }
    const auto joined = [](QStringList parts) {
        parts.removeAll(QString());
        return parts.join("  ·  ");
    };
    const QString title = joined({words_.title, words_.headline});
    flow.text(title, flow.fitting(title, 1.2), stress(), Qt::AlignLeading, 0);
    if (words_.progress) {
        flow.bar(*words_.progress, withOpacity(ink(), 0.18), stress(), 4);
        flow.skip(2);
    }
    flow.bars(words_.bars, ink(), stress(), true);
    flow.text(words_.detail, font(), ink(), Qt::AlignLeading, 2);
    // A figure's own dots must not pass for those between figures.
    QStringList figures;
    for (const NamedFigure& figure : words_.figures) {
        figures << QString(figure.name + ": " + figure.value)
                       .replace(QRegularExpression(" +· +"), ", ");
    }
    const bool leadsOn = words_.facts.endsWith(':') || words_.facts.endsWith(u'：');
    flow.text(leadsOn ? words_.facts + ' ' + joined(figures)
                      : joined(QStringList(words_.facts) + figures),
              font(), withOpacity(ink(), 0.8), Qt::AlignLeading, 2);
}

void NoticeText::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    flow(&painter, width());
}

} // namespace surefoot
