#pragma once

#include "core/keys.h"
#include "mines/formats/board_file.h"
#include "mines/formats/challenge.h"
#include "mines/formats/provenance.h"

#include <QByteArray>
#include <QString>

namespace surefoot::mines {

enum class Format {
    Layout,
    Position,
    ShareCode,
    Mbf,
    Evf,
    Avf,
    Rmv,
    Mvf,
    Rawvf,
    Challenge,
    Picture
};

constexpr Keys<Format, 11> kFormatKeys{{
    {Format::Layout, "layout"},
    {Format::Position, "position"},
    {Format::ShareCode, "code"},
    {Format::Mbf, "mbf"},
    {Format::Evf, "evf"},
    {Format::Avf, "avf"},
    {Format::Rmv, "rmv"},
    {Format::Mvf, "mvf"},
    {Format::Rawvf, "rawvf"},
    {Format::Challenge, "challenge"},
    {Format::Picture, "picture"},
}};

struct AnyFile {
    Format format = Format::Layout;
    BoardFile content;
};

/// Reads a board or replay of any format, whatever its extension, or standard input for "-".
/// Throws an InputError that names the file, the place and the cause. A replay also fills in
/// `provenance`, and so does a challenge, which is read as its replay or else its layout. `mines`
/// is for a position that gives no count; see also MinesNeeded and ReadingInDoubt.
AnyFile readAnyFile(const QString& path, const std::stop_token& stop = {},
                    Provenance* provenance = nullptr, std::optional<int> mines = {});
/// The same for bytes at hand. `name` stands in errors, and its extension is tried first.
AnyFile readAnyBytes(const QByteArray& bytes, const QString& name, const std::stop_token& stop = {},
                     Provenance* provenance = nullptr, std::optional<int> mines = {});

/// The same for the community's replay formats alone. Empty for bytes that look like none of them.
std::optional<ReplayFile> readReplayBytes(const QByteArray& bytes, const QString& name);

/// The challenge that a file was, if it was one.
std::optional<Challenge> challengeIn(const BoardFile& content, const Provenance& provenance);

/// Writes the format that the extension names: .txt, .mbf or .evf. Throws an InputError with the
/// reason if that format cannot hold the content, and then leaves any old file as it was.
void writeAnyFile(const QString& path, const BoardFile& content, const Provenance& provenance = {});
/// What that would write to a file of this name.
QByteArray writeAnyBytes(const QString& name, const BoardFile& content,
                         const Provenance& provenance = {});

/// The mines as they lay in the end, after any redraw. Empty for a position.
std::optional<Layout> finalLayout(const BoardFile& content);

} // namespace surefoot::mines
