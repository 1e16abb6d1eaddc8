#pragma once

#include <QWidget>

namespace surefoot {

/// A large plate on the backdrop, for a page that has no board. It needs a layout.
class Sheet : public QWidget {
public:
    explicit Sheet(QWidget* parent = nullptr);

    void takeTheme();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace surefoot
