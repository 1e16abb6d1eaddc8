#pragma once

#include <QWidget>

namespace surefoot {

/// A row of cards, each with a large figure over its name.
class FigureRow : public QWidget {
    Q_OBJECT

public:
    struct Figure {
        QString name;
        QString value;
    };

    explicit FigureRow(QWidget* parent = nullptr);

    void setFigures(const QList<Figure>& figures);
    /// Empty if no figure has this name.
    QString valueOf(const QString& name) const;
    QSize sizeHint() const override { return {200, fontMetrics().height() * 3 + 22}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Figure> figures_;
};

} // namespace surefoot
