#pragma once

class QWidget;

namespace surefoot {

void showAbout(QWidget* parent);

} // namespace surefoot
