#pragma once

#include "page/settings_tab.h"

namespace surefoot::mines {

QList<SettingsTab*> makeSettingsTabs(SettingsForm& form);

} // namespace surefoot::mines
