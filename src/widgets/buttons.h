#pragma once

#include <QPushButton>
#include <QToolButton>

namespace surefoot {

/// A quiet button: one of our icons in the text's colour, and perhaps a label.
class IconButton : public QToolButton {
    Q_OBJECT
    Q_PROPERTY(QString glyph MEMBER glyph_ WRITE setGlyph)

public:
    explicit IconButton(QWidget* parent = nullptr);

    void setGlyph(const QString& name);
    void setLabelled(bool labelled);
    /// Adds an arrow to the label, for a button that opens a list.
    void setOpensList(bool opens) { opensList_ = opens; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isLabelled() const { return toolButtonStyle() == Qt::ToolButtonTextBesideIcon; }

    QString glyph_;
    bool opensList_ = false;
};

/// The button that restarts a game. In a theme that has faces, it shows how the game is going.
class FaceButton : public QToolButton {
    Q_OBJECT

public:
    enum class Face { Smile, Worried, Won, Lost };

    explicit FaceButton(QWidget* parent = nullptr);

    void setFace(Face face);
    Face face() const { return face_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Face face_ = Face::Smile;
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
