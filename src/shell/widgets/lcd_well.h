#pragma once

#include <QWidget>

class QLCDNumber;

namespace surefoot {

/// A sunken plate on the header, with an icon in its leading margin if it has a glyph.
class Well : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString glyph MEMBER glyph_)

public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString glyph_;
};

/// Shows a number in three places or more, with leading zeros. The display grows to fit it.
void showOnLcd(QLCDNumber& lcd, qint64 value);

} // namespace surefoot
