#pragma once

#include <QComboBox>

namespace surefoot {

/// The header's combo box. It takes neither focus nor the wheel, since a change restarts the game.
class LevelBox : public QComboBox {
    Q_OBJECT

public:
    struct Entry {
        QString text;
        /// A quieter text beside it in the list. An entry with none is a command, not a level.
        QString detail;
        bool beginsGroup = false;

        bool operator==(const Entry&) const = default;
    };

    explicit LevelBox(QWidget* parent = nullptr);

    /// Keeps the current index.
    void setEntries(const QList<Entry>& entries);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QString shownText() const;

    QList<Entry> entries_;
    bool listReady_ = false;
};

} // namespace surefoot
