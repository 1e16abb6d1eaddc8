#pragma once

#include "widgets/notice.h"

#include <QElapsedTimer>
#include <QWidget>

class QScrollArea;

namespace surefoot {

class IconButton;
class LinkButton;
class NoticeText;
class PillButton;

/// Shows a notice and its offers. It is given its room, so the board is neither covered nor moved,
/// and words that do not fit scroll.
class NoticeCard : public QWidget {
    Q_OBJECT

public:
    explicit NoticeCard(QWidget* parent = nullptr);

    /// True if it may now want another height.
    bool showNotice(Notice notice, bool withSpeedFigures);
    const Notice& notice() const { return notice_; }
    /// As they are shown, with any speed figures.
    const NoticeWords& words() const;
    /// For a strip under the board, and not a column beside it.
    void setPacked(bool packed);
    /// The height of the column that would hold it all.
    int heightAt(int width) const;
    void arrange();

    /// For Enter. It does nothing in a card's first moments, when the key was meant for the board.
    void acceptLeadingOffer();
    /// False if the notice cannot be dismissed.
    bool dismiss() const;

signals:
    /// After an offer's own action has run.
    void offerAccepted();
    void speedFiguresToggled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showOffers();
    void showLinks();
    /// Takes a copy, because the action may replace the notice that holds it.
    void run(std::function<void()> action);
    /// The button above the offers, if there is one.
    IconButton* sideButton() const;
    int linksHeight() const;
    int margin() const;
    int footHeight() const;
    /// Places the buttons, and returns what is left for the words.
    QRect placeButtons(QRect room);

    Notice notice_;
    QScrollArea* scroller_;
    QWidget* content_;
    NoticeText* text_;
    IconButton* speedToggle_;
    IconButton* back_;
    QList<LinkButton*> links_;
    QList<PillButton*> buttons_;
    QElapsedTimer sinceCardShown_;
    bool packed_ = false;
};

} // namespace surefoot
