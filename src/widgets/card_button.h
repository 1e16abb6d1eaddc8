#pragma once

#include <QPushButton>

namespace surefoot {

/// A large button that leads to a part of the game: an icon, a name, a sentence and a standing.
class CardButton : public QPushButton {
    Q_OBJECT

public:
    struct Words {
        QString glyph, title, detail, standing;
    };

    explicit CardButton(QWidget* parent = nullptr);

    void setWords(const Words& words);
    const Words& words() const { return words_; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The height of all that stands under the icon.
    int wordsHeight() const;

    Words words_;
};

} // namespace surefoot
