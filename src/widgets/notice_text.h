#pragma once

#include "widgets/notice.h"

#include <QWidget>

namespace surefoot {

/// Draws the words of a notice: as a column for the side of the window, or packed for a strip.
class NoticeText : public QWidget {
public:
    explicit NoticeText(QWidget* parent) : QWidget(parent) {}

    /// False if they are the same as before.
    bool setWords(const NoticeWords& words);
    const NoticeWords& words() const { return words_; }
    void setPacked(bool packed) { packed_ = packed; }
    int heightAt(int width) const { return flow(nullptr, width); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Flow;

    /// Lays the words out and returns their height. With a painter, it draws them too.
    int flow(QPainter* painter, int width) const;
    void flowColumn(Flow& flow) const;
    void flowPacked(Flow& flow) const;
    QColor ink() const;
    QColor stress() const;

    NoticeWords words_;
    bool packed_ = false;
};

} // namespace surefoot
