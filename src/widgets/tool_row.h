#pragma once

#include <QButtonGroup>
#include <QWidget>

#include <functional>

namespace surefoot {

/// A row of square buttons under a board, of which at most one is down.
class ToolRow : public QWidget {
public:
    struct Tool {
        int id = 0;
        QString name;
        /// Draws its face. Without that, it shows its name.
        std::function<void(QPainter&, const QRectF& area, const QColor& ink)> paint;
    };

    /// A button's object name is this one, with its id.
    explicit ToolRow(QString name, QWidget* parent = nullptr);

    static decltype(Tool::paint) iconOf(const QString& glyph);

    /// Shows just these. A tool that was there before stays as it was.
    void offer(const QList<Tool>& tools);
    QButtonGroup& group() { return group_; }
    const QButtonGroup& group() const { return group_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void arrange();

    QString name_;
    QButtonGroup group_;
};

} // namespace surefoot
