#pragma once

#include <QElapsedTimer>
#include <QList>
#include <QVariantAnimation>
#include <QWidget>

#include <functional>
#include <memory>
#include <optional>

namespace Ui {
class BannerCard;
}

namespace surefoot {

class PillButton;

struct Notice {
    enum class Tone { Quiet, Good, Bad };

    struct Offer {
        QString text;
        std::function<void()> accept;
    };

    static constexpr int kUnmeasured = -1;

    Tone tone = Tone::Quiet;
    QString glyph;
    QString title;
    /// Figures that stand beside the title.
    QString facts;
    /// A line of figures under the title.
    QString figures;
    /// All that a quiet notice has.
    QString detail;
    /// For a screen reader: what the board shows, where the words only point at it.
    QString spoken;
    /// For work under way: how far it is in percent, or kUnmeasured.
    std::optional<int> progress;
    /// The first is the one that most players want.
    QList<Offer> offers;
    /// What Esc does, if anything.
    std::function<void()> dismiss;
};

/// The strip under the board. It holds a quiet line during play, and a card for a result or a
/// question. It always keeps its room, so the board is neither covered nor moved.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);
    ~Banner() override;

    void showNotice(Notice notice);
    const Notice& notice() const { return notice_; }
    void setMotion(bool enabled) { motion_ = enabled; }
    /// How many lines of text it keeps room for.
    void setLines(int lines);
    /// For Enter. It does nothing in a card's first moments, when the key was meant for the board.
    void acceptLeadingOffer();
    /// False if the notice cannot be dismissed.
    bool dismiss() const;
    QSize sizeHint() const override;

signals:
    /// After an offer's own action has run.
    void offerAccepted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fillCard();
    void placeCard();

    Notice notice_;
    std::unique_ptr<Ui::BannerCard> ui_;
    /// Made when it is first needed.
    QWidget* card_ = nullptr;
    QList<PillButton*> buttons_;
    QVariantAnimation slide_;
    QElapsedTimer sinceCardShown_;
    int lines_ = 5;
    bool motion_ = true;
};

} // namespace surefoot
