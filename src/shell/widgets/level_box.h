#pragma once

#include <QComboBox>

namespace surefoot {

/// The header's combo box. It takes neither focus nor the wheel, since a change restarts the game.
class LevelBox : public QComboBox {
    Q_OBJECT

public:
    /// An item's second, quieter text in the list, such as the size of its board.
    static constexpr int kDetailRole = Qt::UserRole + 1;
    /// True for an item with a line above it.
    static constexpr int kBeginsGroupRole = Qt::UserRole + 2;

    explicit LevelBox(QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QString shownText() const;
    bool listReady_ = false;
};

} // namespace surefoot
