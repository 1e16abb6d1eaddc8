#pragma once

#include "mines/rules/sketch.h"

#include <QButtonGroup>
#include <QWidget>

namespace surefoot::mines {

/// The row of things to paint with.
class BrushBar : public QWidget {
    Q_OBJECT

public:
    explicit BrushBar(QWidget* parent = nullptr);

    /// Offers those of a layout, or of a position, in the present language.
    void offerFor(bool layout);
    Brush brush() const { return static_cast<Brush>(group_.checkedId()); }
    static QString nameOf(Brush brush);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void arrange();

    QButtonGroup group_;
};

} // namespace surefoot::mines
