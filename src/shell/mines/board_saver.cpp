#include "shell/mines/board_saver.h"

#include "mines/formats/any_file.h"
#include "shell/prompts.h"

#include <QDateTime>

namespace surefoot {
namespace {

class BoardSaver {
    Q_DECLARE_TR_FUNCTIONS(surefoot::BoardSaver)
};

} // namespace

void exportBoard(QWidget& parent, const mines::BoardFile& board,
                 const mines::Provenance& provenance, const std::function<void()>& written) {
    QStringList filters{BoardSaver::tr("Text layout (%1)").arg("*.txt"),
                        BoardSaver::tr("Board (%1)").arg("*.mbf")};
    if (std::holds_alternative<mines::Replay>(board)) {
        filters.prepend(BoardSaver::tr("Replay (%1)").arg("*.evf"));
    }
    const QString name = QDateTime::currentDateTime().toString("'surefoot-'yyyyMMdd-HHmmss");
    chooseFileToWrite(parent, BoardSaver::tr("Export"), name, filters,
                      [&parent, board, provenance, written](const QString& path) {
                          try {
                              mines::writeAnyFile(path, board, provenance);
                              if (written) {
                                  written();
                              }
                          } catch (const InputError& error) {
                              warn(parent, BoardSaver::tr("Cannot export"), error.message());
                          }
                      });
}

} // namespace surefoot
