#pragma once

#include "page/page.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ReviewBar;
}

namespace surefoot {

/// The controls of any game's replay. It shows while one is open, and then takes the view's keys.
class ReviewBar : public QWidget {
    Q_OBJECT

public:
    explicit ReviewBar(QWidget* parent = nullptr);
    ~ReviewBar() override;

    /// Brings it in step with the page that is shown.
    void follow(Page& page);
    void showMarks();
    void showTime();

signals:
    /// It has come or gone, or its legend has.
    void heightChanged();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Null while it is hidden.
    Playback* playback() const { return page_ == nullptr ? nullptr : page_->replay(); }
    void build();
    void togglePlaying();
    void changeSpeed(int steps, bool wraps);

    /// Made for the first replay.
    std::unique_ptr<Ui::ReviewBar> ui_;
    /// Null unless its replay is open.
    Page* page_ = nullptr;
};

} // namespace surefoot
