#include "mines/formats/notations/typed_board.h"

#include "mines/formats/explanations.h"
#include "mines/formats/layout_text.h"
#include "mines/formats/size_text.h"

#include <map>

namespace surefoot::mines {
namespace {

constexpr char32_t kNoSymbol = 0;

bool isNumberSymbol(char32_t symbol) {
    return symbol >= U'0' && symbol <= U'8';
}

bool isUsualZero(char32_t symbol) {
    return symbol == U'.' || symbol == U' ';
}

/// Gathers the readings of grids, and why others failed.
class TypedBoard {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::TypedBoard)

public:
    TypedBoard(std::optional<int> mines, std::stop_token stop)
        : given_(mines), stop_(std::move(stop)) {}

    void read(const SymbolGrid& board) {
        board_ = &board;
        counts_.clear();
        for (const char32_t symbol : board.symbols) {
            ++counts_[symbol];
        }
        std::u32string strangers;
        bool hasNumbers = false;
        for (const auto& [symbol, count] : counts_) {
            hasNumbers = hasNumbers || isNumberSymbol(symbol);
            if (!isNumberSymbol(symbol) && symbol != U'F' && symbol != U'*') {
                strangers += symbol;
            }
        }
        if (has(U'9') || strangers.size() > (has(U'0') ? 1U : 2U)) {
            QStringList names;
            std::ranges::transform(strangers.substr(0, 8), std::back_inserter(names), nameOf);
            fail(tr("These cannot all stand for a covered tile: %1").arg(names.join(", ")));
        } else if (counts_.size() == 2 && !has(U'F') &&
                   (!hasNumbers || (has(U'0') && (has(U'*') || has(U'1'))))) {
            readTwoSymbols();
        } else {
            readNumbers(strangers);
        }
    }

    BoardFile result() const {
        if (readings_.empty()) {
            throw InputError(fault_);
        }
        for (const BoardReading& reading : readings_) {
            if (const auto* const position = std::get_if<Position>(&reading.board);
                position != nullptr && position->size().mines < 0) {
                throw MinesNeeded(MinesNeeded::cause(), *position);
            }
        }
        if (readings_.size() > 1) {
            QStringList meanings;
            for (const BoardReading& reading : readings_) {
                meanings << reading.meaning;
            }
            throw ReadingInDoubt(
                tr("The rules allow more than one reading: %1").arg(meanings.join(" / ")),
                readings_);
        }
        return readings_.front().board;
    }

private:
    static QString nameOf(char32_t symbol) {
        //: The space character.
        return symbol == U' ' ? tr("a blank")
                              : "“" +
                                    (QChar::isPrint(symbol) ? QString::fromUcs4(&symbol, 1)
                                                            : QString::asprintf("U+%04X", symbol)) +
                                    "”";
    }

    bool has(char32_t symbol) const { return counts_.contains(symbol); }
    std::optional<int> mines() const {
        return board_->header.mines ? board_->header.mines : given_;
    }
    void fail(const QString& cause) { fault_ = fault_.isEmpty() ? cause : fault_; }

    void add(BoardFile board, QStringList meanings) {
        meanings.prepend(QString("%1×%2").arg(board_->grid.width).arg(board_->grid.height));
        if (std::ranges::count(readings_, board, &BoardReading::board) == 0) {
            readings_.push_back({std::move(board), meanings.join(", ")});
        }
    }

    /// A layout, with one symbol for the mines and one for the rest.
    void readTwoSymbols() {
        for (const auto& [symbol, count] : counts_) {
            if (has(U'*') ? symbol == U'*' : (symbol != U'0' && (!mines() || mines() == count))) {
                addLayout(symbol, std::nullopt);
            }
        }
        fail(tr("It is not clear which symbol stands for a mine."));
    }

    void readNumbers(const std::u32string& strangers) {
        const char32_t first = strangers.empty() ? kNoSymbol : strangers.front();
        if (strangers.size() == 2) {
            for (const auto& [covered, zero] :
                 {std::pair{first, strangers.back()}, {strangers.back(), first}}) {
                // These mean "covered" wherever they are used, and so do most others beside a dot
                // or a blank.
                const bool isUsual = isUsualZero(zero) || !isUsualZero(covered);
                if (std::u32string_view(U"?#XHU").find(zero) == std::u32string_view::npos &&
                    fitsAsZero(zero, covered) && (isUsual || !fitsAsZero(covered, zero))) {
                    addPosition(covered, zero);
                }
            }
            fail(tr("Both %1 and %2 seem to stand for a covered tile.")
                     .arg(nameOf(first), nameOf(strangers.back())));
            return;
        }
        const bool mayBeZero = !strangers.empty() && !has(U'0');
        if (!strangers.empty() || !has(U'*') || has(U'F')) {
            addPosition(first, kNoSymbol);
        }
        if (has(U'*') && !has(U'F') && (strangers.empty() || mayBeZero)) {
            addLayout(U'*', first);
        } else if (mayBeZero && first == U' ') {
            addPosition(kNoSymbol, first);
        }
    }

    /// With `zero`, its numbers must be right, and that symbol stands for 0.
    void addLayout(char32_t mine, std::optional<char32_t> zero) {
        const Grid grid = board_->grid;
        Layout layout(grid);
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            layout.setMine(tile, board_->symbols[tile] == mine);
        }
        for (int tile = 0; zero && tile < grid.tileCount(); ++tile) {
            const char32_t symbol = board_->symbols[tile];
            if (symbol != mine &&
                static_cast<int>(symbol == *zero ? 0 : symbol - U'0') != layout.number(tile)) {
                return fail(tr("The number at %1 does not match the mines around it.")
                                .arg(pointText(grid.pointOf(tile))));
            }
        }
        if (const std::optional<Point> start = board_->header.start) {
            requireOnBoard(*start, grid);
            layout.setStart(start);
        }
        if (const std::optional<QString> fault =
                faultOf(layout, mines().value_or(layout.mineCount()))) {
            return fail(*fault);
        }
        add(layout, {zero && *zero != kNoSymbol ? tr("%1 is a zero").arg(nameOf(*zero))
                                                : tr("%1 is a mine").arg(nameOf(mine))});
    }

    /// A zero opens all around it, so it is never beside a covered tile.
    bool fitsAsZero(char32_t zero, char32_t covered) const {
        bool fits = true;
        for (int tile = 0; tile < board_->grid.tileCount(); ++tile) {
            if (board_->symbols[tile] == zero) {
                board_->grid.forEachNeighbour(
                    tile, [&](int other) { fits = fits && board_->symbols[other] != covered; });
            }
        }
        return fits;
    }

    void addPosition(char32_t covered, char32_t zero) {
        const Grid grid = board_->grid;
        Position position({grid, mines().value_or(-1)});
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            if (const char32_t symbol = board_->symbols[tile]; symbol == U'F' || symbol == U'*') {
                position.flag(tile);
            } else if (symbol != covered) {
                position.open(tile, symbol == zero ? 0 : static_cast<int>(symbol - U'0'));
            }
        }
        bool isCramped = false;
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            int shut = 0;
            grid.forEachNeighbour(tile, [&](int other) { shut += position.isOpen(other) ? 0 : 1; });
            isCramped = isCramped || (position.isOpen(tile) && position.number(tile) > shut);
        }
        if (mines() > grid.tileCount()) {
            return fail(tr("There are more mines than tiles."));
        }
        if (mines() ? !Analyzer().analyze(position, Budget(kDefaultBudget, stop_)) : isCramped) {
            return fail(mines() ? Explain::conflict(findConflict(position, stop_), position)
                                : tr("A number has fewer covered tiles around it than it shows."));
        }
        QStringList meanings;
        if (covered != kNoSymbol) {
            meanings << tr("%1 is covered").arg(nameOf(covered));
        }
        if (zero != kNoSymbol) {
            meanings << tr("%1 is a zero").arg(nameOf(zero));
        }
        add(position, meanings);
    }

    std::optional<int> given_;
    std::stop_token stop_;
    const SymbolGrid* board_ = nullptr;
    std::map<char32_t, int> counts_;
    std::vector<BoardReading> readings_;
    /// Of the first reading that failed.
    QString fault_;
};

} // namespace

QString MinesNeeded::cause() {
    return tr("The position does not say how many mines there are. Give that with --mines.");
}

BoardFile boardOf(const std::vector<SymbolGrid>& grids, std::optional<int> mines,
                  const std::stop_token& stop) {
    TypedBoard reader(mines, stop);
    for (const SymbolGrid& grid : grids) {
        reader.read(grid);
    }
    return reader.result();
}

} // namespace surefoot::mines
