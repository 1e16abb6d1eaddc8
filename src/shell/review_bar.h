#pragma once

#include "mines/model/review_session.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ReviewBar;
}

namespace surefoot {

/// The timeline of a review, with a count of each kind of move. It shows while a review is open.
class ReviewBar : public QWidget {
    Q_OBJECT

public:
    explicit ReviewBar(QWidget* parent = nullptr);
    ~ReviewBar() override;

    void follow(mines::ReviewSession& review);

signals:
    void closed();

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void fill();

    /// Made for the first review.
    std::unique_ptr<Ui::ReviewBar> ui_;
    mines::ReviewSession* review_ = nullptr;
};

} // namespace surefoot
