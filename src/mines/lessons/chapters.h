#pragma once

#include "mines/lessons/lessons.h"

#include <QCoreApplication>

#include <string_view>

namespace surefoot::mines {

/// The lessons, a chapter a function.
class Lessons {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::Lessons)

public:
    static QList<Lesson> oneNumber();
    static QList<Lesson> walls();
    static QList<Lesson> reductions();
    static QList<Lesson> holes();
    static QList<Lesson> triangles();
    static QList<Lesson> severalNumbers();
    static QList<Lesson> counting();

private:
    /// `-` is an opened tile, `#` an unopened safe one, `*` a mine, and `F` a flagged mine.
    using Rows = std::vector<std::string_view>;

    static Replay startFrom(const Rows& rows);
    /// A lesson that has its pattern's name.
    static Lesson named(const QString& key, Pattern pattern, const QString& text, const Rows& rows);
};

} // namespace surefoot::mines
