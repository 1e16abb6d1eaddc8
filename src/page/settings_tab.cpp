#include "page/settings_tab.h"

#include <QCheckBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>

namespace surefoot {

void SettingsTab::showSettings() {
    for (const std::function<void()>& show : std::as_const(shows_)) {
        show();
    }
    // Left alone, a bare number goes to the left, and one with an Arabic unit to the right.
    for (QSpinBox* box : findChildren<QSpinBox*>()) {
        box->setAlignment(Qt::AlignAbsolute |
                          (QGuiApplication::isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft));
    }
    for (QLabel* label : findChildren<QLabel*>()) {
        if (label->objectName().endsWith("Note")) {
            label->setForegroundRole(QPalette::PlaceholderText);
        }
    }
    showConsequences();
}

void SettingsTab::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        retranslate();
        showSettings();
    }
    QWidget::changeEvent(event);
}

void SettingsTab::bind(QCheckBox* box, const Setting<bool>& setting) {
    shows_ << [this, box, &setting] {
        const QSignalBlocker quiet(box);
        box->setChecked(settings()[setting]);
    };
    connect(box, &QCheckBox::toggled, this,
            [this, &setting](bool on) { edit(settings().with(setting, on)); });
}

void SettingsTab::bind(QSpinBox* box, const NumberSetting& setting) {
    box->setRange(setting.least, setting.most);
    shows_ << [this, box, &setting] { showNumber(*box, settings()[setting]); };
    connect(box, &QSpinBox::valueChanged, this,
            [this, &setting](int value) { edit(settings().with(setting, value)); });
}

void SettingsTab::bind(QSlider* slider, const NumberSetting& setting) {
    slider->setRange(setting.least, setting.most);
    shows_ << [this, slider, &setting] {
        const QSignalBlocker quiet(slider);
        slider->setValue(settings()[setting]);
    };
    connect(slider, &QSlider::valueChanged, this,
            [this, &setting](int value) { edit(settings().with(setting, value)); });
}

void SettingsTab::bind(QLineEdit* line, const Setting<QString>& setting) {
    shows_ << [this, line, &setting] {
        if (line->text() != settings()[setting]) {
            line->setText(settings()[setting]);
        }
    };
    connect(line, &QLineEdit::textEdited, this,
            [this, &setting](const QString& text) { edit(settings().with(setting, text)); });
}

void SettingsTab::showNumber(QSpinBox& box, int value) {
    if (box.value() != value) {
        const QSignalBlocker quiet(box);
        box.setValue(value);
    }
}

void SettingsTab::showChoices(QComboBox& box, const QStringList& names, qsizetype current) {
    const QSignalBlocker quiet(box);
    for (int place = 0; place < names.size(); ++place) {
        place < box.count() ? box.setItemText(place, names[place]) : box.addItem(names[place]);
    }
    box.setCurrentIndex(static_cast<int>(current));
}

} // namespace surefoot
