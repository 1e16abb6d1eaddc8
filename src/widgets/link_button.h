#pragma once

#include "widgets/notice.h"

#include <QPushButton>

namespace surefoot {

/// A line of a list that can be pressed: an icon, a name and a value.
class LinkButton : public QPushButton {
    Q_OBJECT

public:
    explicit LinkButton(QWidget* parent = nullptr);

    void setWords(const QString& glyph, const NamedFigure& words);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString glyph_;
    NamedFigure words_;
};

} // namespace surefoot
