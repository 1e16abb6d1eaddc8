#pragma once

#include "page/settings.h"

#include <QComboBox>
#include <QEvent>

class QCheckBox;
class QLineEdit;
class QSlider;
class QSpinBox;

namespace surefoot {

/// The settings while a dialog edits them.
class SettingsForm : public QObject {
    Q_OBJECT

public:
    explicit SettingsForm(Settings settings) : settings_(std::move(settings)) {}

    const Settings& settings() const { return settings_; }
    void edit(const Settings& settings) {
        settings_ = settings;
        emit edited(settings_);
    }

signals:
    void edited(const surefoot::Settings& settings);

private:
    Settings settings_;
};

/// A page of the settings dialog. Its window title names its tab.
class SettingsTab : public QWidget {
    Q_OBJECT

public:
    explicit SettingsTab(SettingsForm& form) : form_(form) {}

    /// False while it holds something that cannot be accepted, which it then says itself.
    virtual bool isValid() const { return true; }
    /// Makes its level ready for typing.
    virtual void editLevel() {}
    /// Brings every control in step with the settings and the language.
    void showSettings();

protected:
    /// Shows what the bound controls do not: notes, and which controls make sense.
    virtual void showConsequences() {}
    virtual void retranslate() = 0;
    void changeEvent(QEvent* event) override;

    const Settings& settings() const { return form_.settings(); }
    void edit(const Settings& settings) { form_.edit(settings); }

    // Each ties a control to a setting, in both directions.

    void bind(QCheckBox* box, const Setting<bool>& setting);
    void bind(QSpinBox* box, const NumberSetting& setting);
    void bind(QSlider* slider, const NumberSetting& setting);
    void bind(QLineEdit* line, const Setting<QString>& setting);

    template <typename Value, typename Name>
    void bind(QComboBox* box, const ChoiceSetting<Value>& setting, Name nameOf) {
        shows_ << [this, box, &setting, nameOf] {
            QStringList names;
            for (const Value& value : setting.values) {
                names << nameOf(value);
            }
            showChoices(*box, names, setting.values.indexOf(settings()[setting]));
        };
        connect(box, &QComboBox::currentIndexChanged, this, [this, &setting](int place) {
            edit(settings().with(setting, setting.values[place]));
        });
    }

    /// Sets a value without a signal, and without moving the caret if it is the same.
    static void showNumber(QSpinBox& box, int value);

private:
    static void showChoices(QComboBox& box, const QStringList& names, qsizetype current);

    SettingsForm& form_;
    QList<std::function<void()>> shows_;
};

/// A tab that is laid out by a form of the ui folder.
template <typename Form>
class FormTab : public SettingsTab {
public:
    explicit FormTab(SettingsForm& form) : SettingsTab(form) { ui.setupUi(this); }

protected:
    void retranslate() override { ui.retranslateUi(this); }

    Form ui{};
};

} // namespace surefoot
