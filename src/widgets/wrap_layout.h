#pragma once

#include <QBoxLayout>

namespace surefoot {

/// Makes the widgets of a row go on to another line where the row is too narrow for them.
void letWrap(QBoxLayout& row);

} // namespace surefoot
