#pragma once

#include <QLCDNumber>

namespace surefoot {

/// A display with smooth, bold segments in the palette's BrightText.
class Lcd : public QLCDNumber {
    Q_OBJECT

public:
    explicit Lcd(QWidget* parent = nullptr);

    /// In three places or more, with leading zeros. The display grows to fit.
    void showNumber(qint64 number);
    /// Swaps the light and the dark, to catch the eye.
    void setUrgent(bool urgent);
    bool isUrgent() const { return urgent_; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString digits_;
    bool urgent_ = false;
};

} // namespace surefoot
