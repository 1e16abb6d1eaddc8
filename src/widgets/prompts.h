#pragma once

#include <QDialog>
#include <QStringList>

#include <functional>

namespace surefoot {

/// A message or a question, on a card in the theme's style.
class Prompt : public QDialog {
    Q_OBJECT

public:
    enum class Kind { Warning, News, Question };

    /// A question is accepted by a button that reads `yes`.
    Prompt(QWidget& parent, Kind kind, const QString& title, const QString& text,
           const QString& yes = {});

    Kind kind() const { return kind_; }
    const QString& text() const { return text_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString text_;
    Kind kind_;
    QWidget* badge_;
};

// Each opens a dialog over `parent` and returns at once. Their texts are never read as markup.

void warn(QWidget& parent, const QString& title, const QString& text);
void inform(QWidget& parent, const QString& title, const QString& text);
void confirm(QWidget& parent, const QString& title, const QString& question, const QString& yes,
             std::function<void()> confirmed);
/// A filter reads "Name (*.ext)". A name typed without an extension gets the chosen filter's.
void chooseFileToWrite(QWidget& parent, const QString& title, const QString& baseName,
                       const QStringList& filters, std::function<void(const QString&)> chosen);

} // namespace surefoot
