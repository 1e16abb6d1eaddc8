#pragma once

#include "mines/formats/any_file.h"
#include "support/recordings.h"

namespace surefoot::test {

struct SampleFile {
    /// Such as "evf3.evf".
    QString name;
    mines::Format format;
    QByteArray bytes;
};

/// The recording in every version of every replay format that can hold it.
std::vector<SampleFile> sampleFiles(const Recording& recording);

/// A set of these EVF files.
QByteArray evfsOf(const QByteArrayList& members);

} // namespace surefoot::test
