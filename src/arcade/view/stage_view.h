#pragma once

#include "arcade/model/session.h"
#include "arcade/view/stage.h"
#include "presentation/click_guard.h"
#include "presentation/effects.h"
#include "presentation/key_map.h"
#include "presentation/sound_player.h"

#include <QWidget>

namespace surefoot::arcade {

/// The base of a game's view. It fits the stage to the widget, keeps the scenery as a picture, and
/// adds the shake, the particles and the callouts.
class StageView : public QWidget {
    Q_OBJECT

public:
    StageView(Session& session, QRectF bounds, SoundPlayer& sound, TimeSource now, QWidget* parent);

    void setTheme(const Theme& theme);
    void setMotion(bool enabled) { effects_.setEnabled(enabled); }
    void setKeys(const KeyMap& keys) { keys_ = keys; }

    /// Converts the stage's units to the widget's logical pixels, and back.
    QPointF placeOf(QPointF spot) const;
    QPointF spotAt(QPointF place) const;
    Effects& effects() { return effects_; }

protected:
    /// Draws all that changes only with the size, the theme and the language.
    virtual void paintScenery(QPainter& painter) = 0;
    /// Draws the game. While that is paused, it must show nothing that would help the player.
    virtual void paintPlay(QPainter& painter) = 0;
    /// Drops what the view kept of a game that has jumped to another moment, or was replaced.
    virtual void followJump() = 0;
    /// Answers a pause, or its end. The effects are cleared after this, as after a jump.
    virtual void followPause(bool paused) = 0;

    /// Shows a word or a figure that rises and fades, unless motion is reduced.
    void callOut(const QString& text, QPointF centre, double height, Milliseconds delay = 0);
    void redrawScenery() { scenery_ = {}; }
    void dropCallouts() { callouts_.clear(); }
    bool isKey(const char* command, const QKeyEvent& event) const;
    /// Goes on if the game is paused, and says whether it was.
    bool uncover();

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

    Session& session() const { return session_; }
    Stage& stage() { return stage_; }
    SoundPlayer& sound() { return sound_; }

private:
    struct Callout {
        QPixmap letters;
        QPointF centre;
        Milliseconds start = 0;
    };

    void clearEffects();
    void fit();
    void paintCallouts(QPainter& painter);

    Session& session_;
    SoundPlayer& sound_;
    /// In units.
    QRectF bounds_;
    Stage stage_;
    Effects effects_;
    KeyMap keys_;
    ClickGuard guard_{*this};
    /// The stage's origin, in device pixels.
    QPoint corner_;
    QPixmap scenery_;
    /// The widget's place in its window when the scenery was drawn.
    QPoint sceneryOrigin_;
    QList<Callout> callouts_;
};

} // namespace surefoot::arcade
