#pragma once

#include <QPushButton>
#include <QToolButton>

namespace surefoot {

/// A quiet button on the header: one of our icons in the text's colour, and perhaps a label.
class IconButton : public QToolButton {
    Q_OBJECT
    Q_PROPERTY(QString glyph MEMBER glyph_ WRITE setGlyph)

public:
    explicit IconButton(QWidget* parent = nullptr);

    void setGlyph(const QString& name);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return isLabelled() ? sizeHint() : QSize(30, 38); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isLabelled() const { return toolButtonStyle() == Qt::ToolButtonTextBesideIcon; }

    QString glyph_;
};

/// A rounded button on a card. The leading one is filled with the accent colour.
class PillButton : public QPushButton {
    Q_OBJECT

public:
    explicit PillButton(QWidget* parent = nullptr);

    void setLeading(bool leading);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    bool leading_ = false;
    QString textWhenPressed_;
};

} // namespace surefoot
