#pragma once

#include "mines/page/analyse/analyse_page.h"

namespace surefoot::mines {

/// What the panel says of the board in the editor, and what is drawn on it.
class AnalyseNotices {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::AnalyseNotices)

public:
    explicit AnalyseNotices(AnalysePage& page) : page_(page) {}

    Notice current() const;
    Annotations annotations() const;
    /// No tile is open.
    static bool isUntouched(const Position& position);

private:
    Notice ofSketch() const;
    Notice ofLayout(const SketchCheck& check) const;
    Notice ofChoices() const;
    QString placesOf(const std::vector<int>& tiles) const;

    AnalysePage& page_;
};

} // namespace surefoot::mines
