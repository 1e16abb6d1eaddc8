#include "mines/page/speed_dialogs.h"

#include "mines/formats/figure_names.h"
#include "mines/formats/file_bytes.h"
#include "mines/formats/provenance.h"
#include "mines/page/mines_names.h"
#include "mines/page/mines_settings.h"
#include "records/statistics.h"
#include "ui_bbbv_range_dialog.h"
#include "ui_challenge_dialog.h"
#include "widgets/checklist_dialog.h"
#include "widgets/dialogs.h"
#include "widgets/prompts.h"
#include "widgets/shapes.h"

#include <QClipboard>

namespace surefoot::mines {
namespace {

/// That in which nine of ten random boards of this size lie.
BoardOrder::Range usualBbbvOf(const GameSetup& setup) {
    const int boards = std::clamp(400'000 / setup.size.grid.tileCount(), 1, 400);
    const BoardSize size{setup.size.grid,
                         std::min(setup.size.mines, mostMines(setup.size.grid, setup.firstClick))};
    Random random(0);
    std::vector<int> all(boards);
    std::ranges::generate(all, [&] {
        return bbbv(randomLayout(size, size.grid.centre(), setup.firstClick, random));
    });
    std::ranges::sort(all);
    return {all[boards / 20], all[boards - 1 - boards / 20]};
}

} // namespace

void SpeedDialogs::chooseCounters(Page& page) {
    QList<ChecklistItem> items;
    QStringList ticked;
    for (const auto& [figure, key] : kFigureKeys) {
        items.append({keyText(kFigureKeys, figure),
                      FigureNames::of(figure) + " – " + FigureNames::meaningOf(figure)});
        if (countersIn(page.settings()).contains(figure)) {
            ticked << items.last().key;
        }
    }
    chooseSeveral(
        *page.view().window(), tr("Counters"),
        tr("These show beside the board and in the records. While you play, only those that give "
           "nothing away do."),
        items, ticked, [&page](const QStringList& keys) {
            emit page.settingsLearned(
                page.settings().with(kCounters, keys).with(kSpeedFigures, !keys.isEmpty()));
        });
}

void SpeedDialogs::chooseOwnNames(Page& page, records::AsyncHistory& history) {
    const auto ask = [&page](const QList<records::Category>& categories) {
        QMap<QString, QString> texts;
        for (const records::Category& category : categories) {
            if (const std::optional<QString> player = category.player()) {
                texts[*player] = MinesNames::ofPlayer(*player);
            }
        }
        QWidget& window = *page.view().window();
        if (texts.isEmpty()) {
            inform(window, tr("Your names"),
                   tr("No replays have been imported yet. Drop a folder of them on the window."));
            return;
        }
        QList<ChecklistItem> items;
        for (const auto& [player, text] : texts.asKeyValueRange()) {
            items.append({player, text});
        }
        chooseSeveral(window, tr("Your names"),
                      tr("Which of these players are you? Insights and Your mistakes will use "
                         "those replays too."),
                      items, page.settings()[kOwnNames], [&page](const QStringList& names) {
                          emit page.settingsLearned(page.settings().with(kOwnNames, names));
                      });
    };
    history.askIfStored(
        [](records::Database& database) { return categoriesOf(database, kGameKey); }, &page, ask);
}

void SpeedDialogs::chooseBbbvRange(GamePage& page) {
    const GameSetup setup = gameSetupOf(page.settings());
    const BoardOrder::Range usual = usualBbbvOf(setup);
    auto* const dialog = new QDialog(page.view().window());
    Ui::BbbvRangeDialog form{};
    form.setupUi(dialog);
    form.dash->setText("–");
    form.usual->setText(tr("%1: most boards have a 3BV from %L2 to %L3.")
                            .arg(MinesNames::of(setup.size))
                            .arg(usual.least)
                            .arg(usual.most));
    for (QSpinBox* const box : {form.least, form.most}) {
        box->setRange(1, setup.size.grid.tileCount());
        box->setKeyboardTracking(false);
        QObject::connect(box, &QSpinBox::valueChanged, form.limited,
                         [form] { form.limited->setChecked(true); });
    }
    form.least->setValue(setup.order.bbbv.value_or(usual).least);
    form.most->setValue(setup.order.bbbv.value_or(usual).most);
    form.limited->setChecked(setup.order.bbbv.has_value());
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &page, [&page, form, setup] {
        form.least->interpretText();
        form.most->interpretText();
        const auto [least, most] = std::minmax({form.least->value(), form.most->value()});
        const auto range = form.limited->isChecked() ? std::optional(BoardOrder::Range{least, most})
                                                     : std::nullopt;
        if (range != setup.order.bbbv) {
            emit page.settingsWanted(withBbbvRange(page.settings(), setup.size, range));
        }
    });
    openDialog(dialog);
}

void SpeedDialogs::challenge(Page& page, const SavedGame& game,
                             const std::optional<QString>& player) {
    QWidget& window = *page.view().window();
    auto* const dialog = new QDialog(&window);
    Ui::ChallengeDialog form{};
    form.setupUi(dialog);
    dialog->setFont(dialogFont(window));
    form.copy->setLeading(true);
    form.save->setEnabled(game.replay.layout.grid().isSquare()); // The file holds an EVF.
    form.code->setLayoutDirection(Qt::LeftToRight);
    form.code->setWordWrapMode(QTextOption::WrapAnywhere);
    form.name->setText(player.value_or(page.settings()[kPlayerName]));
    form.name->setReadOnly(player.has_value());
    const auto challenge = std::make_shared<Challenge>(challengeOf(game.replay, {}, game.assisted));
    const auto takeName = [form, challenge] {
        challenge->rival.name = plainName(form.name->text()).toStdString();
        form.code->setPlainText(challengeCode(*challenge));
    };
    takeName();
    QObject::connect(form.name, &QLineEdit::textChanged, dialog, takeName);
    QObject::connect(form.close, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(form.copy, &QPushButton::clicked, &page, [&page, form, dialog] {
        QGuiApplication::clipboard()->setText(form.code->toPlainText());
        dialog->accept();
        emit page.toastWanted(
            {"share", tr("Challenge copied"), tr("Whoever pastes it races you on this board.")});
    });
    QObject::connect(form.save, &QPushButton::clicked, &page, [&window, dialog, challenge] {
        dialog->accept();
        saveChallenge(window, *challenge);
    });
    if (!player) {
        QObject::connect(dialog, &QDialog::accepted, &page, [&page, form] {
            emit page.settingsLearned(page.settings().with(kPlayerName, form.name->text()));
        });
    }
    openDialog(dialog, {scaled(*dialog, 460), scaled(*dialog, 260)});
}

void SpeedDialogs::saveChallenge(QWidget& window, const Challenge& challenge) {
    chooseFileToWrite(window, tr("Challenge a friend"),
                      QDateTime::currentDateTime().toString("'surefoot-'yyyyMMdd-HHmmss"),
                      {tr("Challenge (%1)").arg(QString("*.") + kChallengeSuffix)},
                      [&window, challenge](const QString& path) {
                          try {
                              writeFileBytes(path, writeChallengeFile(challenge));
                          } catch (const InputError& error) {
                              warn(window, tr("Cannot export"), error.message());
                          }
                      });
}

} // namespace surefoot::mines
