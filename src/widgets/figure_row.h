#pragma once

#include "widgets/notice.h"

#include <QWidget>

namespace surefoot {

/// Cards of one size, each with a large figure over its name, in as many rows as they need.
class FigureRow : public QWidget {
    Q_OBJECT

public:
    using Figure = NamedFigure;

    explicit FigureRow(QWidget* parent = nullptr);

    void setFigures(const QList<Figure>& figures);
    /// Empty if no figure has this name.
    QString valueOf(const QString& name) const;
    QSize sizeHint() const override { return {200, cardHeight()}; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int cardHeight() const { return fontMetrics().height() * 4 + 6; }
    int columnsAt(int width) const;

    QList<Figure> figures_;
};

} // namespace surefoot
