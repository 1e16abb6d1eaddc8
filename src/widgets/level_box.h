#pragma once

#include <QComboBox>

namespace surefoot {

/// The header's combo box. It takes neither focus nor the wheel, since a change restarts the game.
class LevelBox : public QComboBox {
    Q_OBJECT

public:
    struct Entry {
        QString text;
        /// A quieter text beside it in the list.
        QString detail;
        bool beginsGroup = false;

        bool operator==(const Entry&) const = default;
    };

    explicit LevelBox(QWidget* parent = nullptr);

    /// Keeps the current index.
    void setEntries(const QList<Entry>& entries);

    QString shownText() const;
    QSize sizeHint() const override;
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QList<Entry> entries_;
    bool listReady_ = false;
};

} // namespace surefoot
