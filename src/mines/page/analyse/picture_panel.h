#pragma once

#include "mines/formats/picture_file.h"

#include <QWidget>

namespace surefoot::mines {

/// The screenshot beside the editor's board, with the doubtful tiles ringed.
class PicturePanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// It hides without one.
    void setPicture(const std::optional<SourcePicture>& picture, Grid grid);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    SourcePicture picture_;
    Grid grid_;
    QImage image_;
};

} // namespace surefoot::mines
