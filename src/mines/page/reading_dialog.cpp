#include "mines/page/reading_dialog.h"

#include "mines/formats/layout_text.h"
#include "mines/formats/position_text.h"
#include "ui_reading_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/shapes.h"

#include <QFontDatabase>

namespace surefoot::mines {
namespace {

QString previewOf(const BoardFile& board) {
    const auto* const layout = std::get_if<Layout>(&board);
    return (layout != nullptr ? layoutText(*layout) : positionText(std::get<Position>(board)))
        .section('\n', 1)
        .trimmed();
}

/// Opens it, with its two buttons joined.
Ui::ReadingDialog openReadingDialog(QWidget& window, const QString& text, const BoardFile& shown,
                                    const std::function<void(const Ui::ReadingDialog&)>& accepted) {
    auto* const dialog = new QDialog(&window);
    Ui::ReadingDialog form{};
    form.setupUi(dialog);
    dialog->setFont(dialogFont(window));
    dialog->setAccessibleDescription(text);
    form.text->setText(text);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(scaled(*dialog, 14));
    fixed.setLetterSpacing(QFont::PercentageSpacing, 160);
    form.preview->setFont(fixed);
    form.preview->setLayoutDirection(Qt::LeftToRight);
    form.preview->setPlainText(previewOf(shown));
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &window, [form, accepted] { accepted(form); });
    openDialog(dialog, {scaled(*dialog, 480), scaled(*dialog, 420)});
    return form;
}

} // namespace

void ReadingDialog::askMines(QWidget& window, const Position& position,
                             std::function<void(int)> given) {
    const Ui::ReadingDialog form = openReadingDialog(
        window,
        tr("This position does not say how many mines there are. Count the flagged ones too."),
        position, [given = std::move(given)](const Ui::ReadingDialog& done) {
            done.mines->interpretText();
            given(done.mines->value());
        });
    const Grid grid = position.grid();
    int usual = grid.tileCount() / 6;
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Beginner,
                              Level::Intermediate, Level::Expert}) {
        usual = sizeOf(level)->grid == grid ? sizeOf(level)->mines : usual;
    }
    form.readings->hide();
    form.mines->setRange(0, grid.tileCount());
    form.mines->setValue(usual);
    form.mines->setFocus();
    form.mines->selectAll();
}

void ReadingDialog::askWhich(QWidget& window, const std::vector<BoardReading>& readings,
                             std::function<void(const BoardFile&)> chosen) {
    const Ui::ReadingDialog form =
        openReadingDialog(window, tr("This text can be read in more than one way. Which is right?"),
                          readings.front().board,
                          [readings, chosen = std::move(chosen)](const Ui::ReadingDialog& done) {
                              chosen(readings[done.readings->currentIndex()].board);
                          });
    form.minesLabel->hide();
    form.mines->hide();
    for (const BoardReading& reading : readings) {
        form.readings->addItem(reading.meaning);
    }
    QObject::connect(form.readings, &QComboBox::currentIndexChanged, form.preview,
                     [form, readings](int place) {
                         form.preview->setPlainText(previewOf(readings[place].board));
                     });
}

void ReadingDialog::askPositionOrLayout(QWidget& window, const BoardFile& position,
                                        const Layout& layout,
                                        std::function<void(const BoardFile&)> chosen) {
    askWhich(window,
             {{position, tr("The position, to analyse")}, {layout, tr("The layout, to play")}},
             std::move(chosen));
}

} // namespace surefoot::mines
