#pragma once

#include "records/achievements.h"

#include <QListWidget>

namespace surefoot {

/// Achievements as cards, each with its progress or the day when it was earned.
class AchievementList : public QListWidget {
    Q_OBJECT

public:
    explicit AchievementList(QWidget* parent = nullptr);

    void setAchievements(const QList<records::Achievement>& achievements,
                         const QHash<QString, records::Progress>& progress);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace surefoot
