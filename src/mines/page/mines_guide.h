#pragma once

#include "page/guide.h"

#include <QCoreApplication>

namespace surefoot::mines {

class MinesGuide {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::MinesGuide)

public:
    static Guide make(const Theme& theme, const KeyMap& keys, double pixelRatio);
};

} // namespace surefoot::mines
