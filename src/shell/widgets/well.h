#pragma once

#include <QWidget>

namespace surefoot {

/// A sunken plate on the header, with an icon in its left margin if it has a glyph.
class Well : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString glyph MEMBER glyph_)

public:
    using QWidget::QWidget;

    void setGlyph(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString glyph_;
};

} // namespace surefoot
