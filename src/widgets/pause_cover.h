#pragma once

#include <QWidget>

namespace surefoot {

/// A card over its parent that says that the game is paused. Clicks and keys go through to the
/// parent.
class PauseCover : public QWidget {
    Q_OBJECT

public:
    explicit PauseCover(QWidget* parent);

    /// Greets the player of a game that was brought back.
    void setWelcoming(bool welcoming);

    void setKeyName(const QString& name) { keyName_ = name; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool welcoming_ = false;
    QString keyName_;
};

} // namespace surefoot
