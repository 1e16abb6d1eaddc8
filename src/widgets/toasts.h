#pragma once

#include <QTimer>
#include <QWidget>

namespace surefoot {

/// A short message that goes by itself.
struct Toast {
    QString glyph;
    QString title;
    QString detail;
    /// It was earned, and can wait. Any other answers the player, and goes ahead of those.
    bool isAward = false;
};

/// Shows toasts one at a time, in room of its own, so that it covers nothing.
class Toasts : public QWidget {
    Q_OBJECT

public:
    explicit Toasts(QWidget* parent);

    void post(Toast toast);
    /// The first is the one that is shown.
    const QList<Toast>& messages() const { return messages_; }
    /// On one line, for a strip.
    void setPacked(bool packed) { packed_ = packed; }
    /// 0 while there is none.
    int heightAt(int width) const;

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showFirst();
    int heightOf(const QString& text, const QFont& font, int width) const;

    QList<Toast> messages_;
    QTimer stay_;
    bool packed_ = false;
};

} // namespace surefoot
