#include "shell/records/progress_tab.h"

#include "records/statistics.h"
#include "ui_progress_tab.h"
#include "widgets/wrap_layout.h"

namespace surefoot {

using records::Entry;

namespace {

QString wholeLabel(double value) {
    return QLocale().toString(qRound64(value));
}

} // namespace

ProgressTab::ProgressTab(records::AsyncHistory& history, const RecordsSpec& spec)
    : ui_(std::make_unique<Ui::ProgressTab>()),
      history_(history),
      spec_(spec),
      figures_(spec.measuredFigures()) {
    ui_->setupUi(this);
    for (const Column& figure : std::as_const(figures_)) {
        ui_->progressFigure->addItem(figure.title);
    }
    ui_->progressWithoutFlags->setVisible(spec.hasFlags);
    ui_->byBbbv->setVisible(spec.hasBbbv);
    ui_->lossTitle->hide();
    ui_->losses->hide();
    letWrap(*ui_->filters);
    ui_->progressLayout->setStretchFactor(ui_->plots, 1);
    connect(ui_->progressFigure, &QComboBox::currentIndexChanged, this, &ProgressTab::plotByGame);
    connect(ui_->onlyWins, &QCheckBox::toggled, this, &ProgressTab::plotByGame);
}

ProgressTab::~ProgressTab() = default;

QComboBox& ProgressTab::categoryBox() {
    return *ui_->progressCategory;
}

QCheckBox& ProgressTab::withoutFlagsBox() {
    return *ui_->progressWithoutFlags;
}

void ProgressTab::setNarrow(bool narrow) {
    ui_->plots->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void ProgressTab::load(const records::Category& category) {
    history_.ask(
        [category, withoutFlags = withoutFlagsBox().isChecked()](records::Database& database) {
            return latestCounted(database, category, withoutFlags, kMostGames);
        },
        this,
        [this, category](const QList<Entry>& games) {
            games_ = games;
            isTimed_ = spec_.measureOf(category) == RecordsSpec::Measure::Time;
            ui_->onlyWins->setVisible(isTimed_);
            plotByGame();
            plotByBbbv();
            showLosses();
        });
}

void ProgressTab::plotByGame() {
    if (figures_.isEmpty()) {
        return;
    }
    const Column& figure = figures_[ui_->progressFigure->currentIndex()];
    const bool onlyRanked = !isTimed_ || ui_->onlyWins->isChecked();
    std::vector<double> values;
    for (const Entry& game : std::as_const(games_)) {
        if (const std::optional<double> value = figure.value(game);
            value && !game.assisted && (game.merit || !onlyRanked)) {
            values.push_back(*value);
        }
    }
    const int span = values.size() < 50 ? 5 : (values.size() < 500 ? 12 : 100);
    const std::vector<double> averages = records::movingAverageOf(values, span);
    Plot::Content content{
        .title = tr("%1, game by game").arg(figure.title),
        .series = {{tr("Average of the last %L1").arg(span)}, {tr("One game"), {}, true}},
        .xLabel = wholeLabel};
    for (std::size_t place = 0; place < values.size(); ++place) {
        content.series[0].points << QPointF(static_cast<double>(place + 1), averages[place]);
        content.series[1].points << QPointF(static_cast<double>(place + 1), values[place]);
    }
    ui_->byGame->setContent(content);
    ui_->byGame->setAccessibleDescription(values.empty()
                                              ? QString()
                                              : content.series[0].name + ": " +
                                                    QLocale().toString(averages.back(), 'g', 4));
}

void ProgressTab::plotByBbbv() {
    Plot::Content content{.title = tr("Seconds against 3BV"),
                          .series = {{tr("Best at this 3BV or more")}, {tr("One game"), {}, true}},
                          .xLabel = wholeLabel};
    QMap<qint64, double> best;
    for (const Entry& game : std::as_const(games_)) {
        if (const double seconds = static_cast<double>(game.time) / 1000; game.merit) {
            content.series[1].points << QPointF(static_cast<double>(game.bbbv), seconds);
            best[game.bbbv] = std::min(seconds, best.value(game.bbbv, seconds));
        }
    }
    QPolygonF& line = content.series[0].points;
    for (auto each = best.cend(); each != best.cbegin();) {
        --each;
        line.prepend({static_cast<double>(each.key()),
                      line.isEmpty() ? *each : std::min(*each, line.first().y())});
    }
    ui_->byBbbv->setContent(content);
}

void ProgressTab::showLosses() {
    QList<NamedFigure> figures;
    for (const auto& [cause, name] : spec_.causes) {
        if (const qint64 count = std::ranges::count(games_, cause, &Entry::cause); count > 0) {
            figures.append({name, QLocale().toString(count)});
        }
    }
    ui_->lossTitle->setText(tr("What the losses were due to"));
    ui_->lossTitle->setVisible(!figures.isEmpty());
    ui_->losses->setFigures(figures);
    ui_->losses->setVisible(!figures.isEmpty());
}

} // namespace surefoot
