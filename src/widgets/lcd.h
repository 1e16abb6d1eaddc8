#pragma once

#include <QLCDNumber>

namespace surefoot {

/// A display in the theme's colours, with smooth, bold segments and an icon for what it counts.
class Lcd : public QLCDNumber {
    Q_OBJECT

public:
    explicit Lcd(QWidget* parent = nullptr);

    /// In three places or more, with leading zeros.
    void showNumber(qint64 number);
    void setGlyph(const QString& name);
    /// Swaps the light and the dark, to catch the eye.
    void setUrgent(bool urgent);
    bool isUrgent() const { return urgent_; }
    /// The icon is drawn only in a display that is wide enough for it.
    int widthFor(bool withGlyph) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString digits_;
    QString glyph_;
    bool urgent_ = false;
};

} // namespace surefoot
