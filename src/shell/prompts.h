#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace surefoot {

// Each opens a dialog over `parent` and returns at once. Their texts are never read as markup.

void warn(QWidget& parent, const QString& title, const QString& text);
void inform(QWidget& parent, const QString& title, const QString& text);
void confirm(QWidget& parent, const QString& title, const QString& question, const QString& yes,
             std::function<void()> confirmed);
/// A filter reads "Name (*.ext)". A name typed without an extension gets the chosen filter's.
void chooseFileToWrite(QWidget& parent, const QString& title, const QString& baseName,
                       const QStringList& filters, std::function<void(const QString&)> chosen);

} // namespace surefoot
