#pragma once

#include <QTimer>
#include <QVariantAnimation>
#include <QWidget>

namespace surefoot {

/// A small card over the end of its parent that goes by itself. It takes no focus, and
/// clicks go through it.
class Toast : public QWidget {
    Q_OBJECT

public:
    struct Message {
        QString glyph;
        QString title;
        QString detail;
    };

    explicit Toast(QWidget* parent);

    /// It waits for its turn.
    void post(Message message);
    const QList<Message>& messages() const { return messages_; }
    void setMotion(bool enabled) { motion_ = enabled; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showFirst();
    void place();

    QList<Message> messages_;
    QTimer stay_;
    QVariantAnimation slide_;
    bool motion_ = true;
};

} // namespace surefoot
