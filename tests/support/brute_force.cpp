#include "support/brute_force.h"

#include <algorithm>
#include <cstdlib>

namespace surefoot::test {
namespace {

long double choose(int n, int k) {
    long double ways = k >= 0 && k <= n ? 1 : 0;
    for (int taken = 0; taken < k && ways > 0; ++taken) {
        ways = ways * (n - taken) / (taken + 1);
    }
    return ways;
}

bool holds(const std::vector<int>& tiles, int tile) {
    return std::find(tiles.begin(), tiles.end(), tile) != tiles.end();
}

class Enumerator {
public:
    Enumerator(const mines::Position& position, const Premises& premises)
        : position_(position), premises_(premises), useMineCount_(premises.mineCount) {
        const int tiles = position.grid().tileCount();
        result_.mined.resize(tiles);
        result_.clear.resize(tiles);
        numbersAround_.resize(tiles);
        minesAround_.resize(tiles);
        undecidedAround_.resize(tiles);
        isMine_.resize(tiles);
        for (int tile = 0; tile < tiles; ++tile) {
            if (position.isOpen(tile)) {
                continue;
            }
            for (const int other : touching(position.grid(), tile)) {
                if (holds(premises.numbers, other)) {
                    numbersAround_[tile].push_back(other);
                    ++undecidedAround_[other];
                }
            }
            (numbersAround_[tile].empty() && !holds(premises.mines, tile) ? far_ : near_)
                .push_back(tile);
        }
    }

    Enumeration run() {
        for (const int tile : premises_.numbers) {
            if (!canBeMet(tile)) {
                return result_;
            }
        }
        decide(0, 0);
        return result_;
    }

private:
    bool canBeMet(int number) const {
        return minesAround_[number] <= position_.number(number) &&
               minesAround_[number] + undecidedAround_[number] >= position_.number(number);
    }

    void decide(std::size_t next, int mines) {
        if (next == near_.size()) {
            record(position_.size().mines - mines);
            return;
        }
        const int tile = near_[next];
        for (const int mine : {0, 1}) {
            isMine_[tile] = mine;
            bool possible = mine == 1 || !holds(premises_.mines, tile);
            for (const int number : numbersAround_[tile]) {
                --undecidedAround_[number];
                minesAround_[number] += mine;
                possible = possible && canBeMet(number);
            }
            if (possible) {
                decide(next + 1, mines + mine);
            }
            for (const int number : numbersAround_[tile]) {
                ++undecidedAround_[number];
                minesAround_[number] -= mine;
            }
        }
    }

    void record(int farMines) {
        const int far = static_cast<int>(far_.size());
        const long double ways = useMineCount_ ? choose(far, farMines) : 1;
        result_.layouts += ways;
        for (const int tile : near_) {
            (isMine_[tile] != 0 ? result_.mined : result_.clear)[tile] += ways;
        }
        for (const int tile : far_) {
            result_.mined[tile] += useMineCount_ ? ways * farMines / far : 0.5L;
            result_.clear[tile] += useMineCount_ ? ways * (far - farMines) / far : 0.5L;
        }
    }

    const mines::Position& position_;
    const Premises& premises_;
    bool useMineCount_;
    std::vector<int> near_, far_, minesAround_, undecidedAround_, isMine_;
    std::vector<std::vector<int>> numbersAround_;
    Enumeration result_;
};

} // namespace

std::vector<int> touching(Grid grid, int tile) {
    std::vector<int> found;
    for (int other = 0; other < grid.width * grid.height; ++other) {
        int across = std::abs(other % grid.width - tile % grid.width);
        int down = std::abs(other / grid.width - tile / grid.width);
        if (grid.kind == GridKind::Torus) {
            across = std::min(across, grid.width - across);
            down = std::min(down, grid.height - down);
        }
        const auto inHalves = [&](int each) {
            return 2 * (each % grid.width) + each / grid.width % 2;
        };
        const bool touches =
            grid.kind == GridKind::Knight ? across * down == 2
            : grid.kind == GridKind::Hex
                ? down <= 1 && std::abs(inHalves(other) - inHalves(tile)) + down == 2
                : std::max(across, down) == 1;
        if (touches) {
            found.push_back(other);
        }
    }
    return found;
}

Premises everyNumberOf(const mines::Position& position) {
    Premises premises;
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        if (position.isOpen(tile)) {
            premises.numbers.push_back(tile);
        }
    }
    return premises;
}

Enumeration enumerate(const mines::Position& position) {
    return enumerate(position, everyNumberOf(position));
}

Enumeration enumerate(const mines::Position& position, const Premises& premises) {
    return Enumerator(position, premises).run();
}

bool solvableByEnumeration(const mines::Layout& layout) {
    const Grid grid = layout.grid();
    mines::Position position(layout.size());
    int left = grid.tileCount() - layout.mineCount();
    for (std::vector<int> safe{grid.indexOf(*layout.start())}; !safe.empty();) {
        for (const int tile : safe) {
            int number = 0;
            for (const int other : touching(grid, tile)) {
                number += layout.hasMine(other) ? 1 : 0;
            }
            position.open(tile, number);
            --left;
        }
        safe.clear();
        const Enumeration all = enumerate(position);
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            if (!position.isOpen(tile) && all.isSafe(tile)) {
                safe.push_back(tile);
            }
        }
    }
    return left == 0;
}

} // namespace surefoot::test
