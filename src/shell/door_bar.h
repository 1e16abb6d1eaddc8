#pragma once

#include "shell/window_commands.h"

namespace surefoot {

/// The bar across the top: the game, the doors, and the buttons that are always there. As it
/// narrows, labels give way to icons.
class DoorBar : public QWidget {
    Q_OBJECT

public:
    explicit DoorBar(QWidget* parent);

    void setCommands(const QList<DoorSign>& doors, const QList<Command>& commands,
                     const KeyMap& keys);
    void showStatus(const Status& status, const GameDescriptor& game);
    /// For a window that has no room for the streak's card.
    void setShowingStreak(bool showing);
    QWidget& menuButton() const { return *buttons_[command::kMenu]; }

signals:
    void commandWanted(const QString& id);
    /// With no id, the list of games.
    void listWanted(const QString& id, QWidget& under);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    IconButton* buttonFor(const QString& id, const QString& glyph);
    void arrange();

    IconButton* games_;
    IconButton* badgeButton_;
    IconButton* streakButton_;
    QList<IconButton*> doors_;
    IconButton* openDoor_ = nullptr;
    QHash<QString, IconButton*> buttons_;
    Status::Badge badge_;
    std::optional<Streak> streak_;
    bool showingStreak_ = false;
};

} // namespace surefoot
