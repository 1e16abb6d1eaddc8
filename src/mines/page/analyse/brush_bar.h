#pragma once

#include "mines/rules/sketch.h"
#include "widgets/tool_row.h"

namespace surefoot::mines {

/// The row of things to paint with.
class BrushBar : public ToolRow {
    Q_OBJECT

public:
    explicit BrushBar(QWidget* parent = nullptr) : ToolRow("brush", parent) {}

    /// Offers those of a layout, or of a position, in the present language.
    void offerFor(bool layout);
    Brush brush() const { return static_cast<Brush>(group().checkedId()); }
    static QString nameOf(Brush brush);
};

} // namespace surefoot::mines
