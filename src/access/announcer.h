#pragma once

class QString;
class QWidget;

namespace surefoot {

/// Has a screen reader say this now, wherever the focus is.
void proclaim(QWidget& view, const QString& text);

} // namespace surefoot
