// Made by `./dev levels`. Each comment says how often random play wins.

#include "candy/rules/level.h"

namespace surefoot::candy {

// clang-format off
const std::array<LevelDeal, kLevelCount> kLevelDeals{{
    {1040, 6, "f6g6 e6 c2c3 b2b3 b1 b2b3 e6 c1 a3b3 b1 d6"}, // 75%
    {2038, 5, "f5g5 d4d5 b2b3 b3 a2 f3 c3d3 d5"}, // 90%
    {3011, 6, "d2d3 c5c6 f3f4 f4 e3 f6 f2g2 a6a7 a4 a2 b1"}, // 90%
    {4041, 5, "e1e2 e2 f2 c4c5 e2 d1e1 a3a4 f2 a2 c5 c6 d1"}, // 70%
    {5053, 6, "f6g6 f5 b2c2 b2 b3c3 a3b3 c1 e2 d5 b5c5 d7 a5 a6"}, // 60%
    {6028, 7, "f1f2 f2 d1d2 b3b4 e7f7 e3e4 e4 d6 b1 b4 d2e2"}, // 62%
    {7056, 11, "c5c6 b1c1 f4f5 e2f2 f2 f4g4 e2e3 e2f2 b1 d2e2 d2 b3b4 b1 f3f4 d2 b1 e1 f1 c1"}, // 55%
    {8022, 5, "d6e6 b1b2 c1d1 a3b3 d1 d6 a2 a4"}, // 70%
    {9058, 7, "e4f4 c4c5 d4 b4c4 b4 b5b6 d6d7 a3a4"}, // 55%
    {10018, 6, "c5d5 a5 a5 b2 c1 f6f7 c4c5 e1f1 g1 b5b6 a3 d2 e1"}, // 50%
    {11042, 6, "f3f4 e2f2 b4b5 a3 b4b5 c6d6 e4 d5 c1"}, // 52%
    {12044, 10, "d4d5 c2d2 d1 c3 a3 c4c5 b3 d5d6 d5e5 d3 d3 c1 c5d5 e4 e3e4 c1 b4c4 b4 f3 c4d4 d2 c3 c1"}, // 52%
    {13039, 7, "f3f4 b1c1 a1 e3f3 b1b2 c5c6 b6c6"}, // 35%
    {14005, 9, "e2e3 g2g3 b2c2 a1 d1 c2d2 b2 e2 c1 e5f5 f5 g5g6 a2a3 b1 d4 f4g4 c3 c1"}, // 30%
    {15054, 8, "b2b3 c3c4 b4 a1 c3 b5 e6 f6 e1e2 e5f5 e2 b2 b5b6 b5c5 e2 b3 f2f3 c3 f4"}, // 22%
    {16002, 8, "c6d6 d6 e3f3 d3 c3c4 c6d6 a1b1 a2a3 g5g6"}, // 22%
    {17041, 5, "g2g3 e3 e2f2 f2 e5e6 e4 d4d5 e1 b2"}, // 57%
    {18032, 9, "e6f6 g5 a5b5 e5f5 e4 c5 d2 g4g5 c2 d1 b5b6 a6 c6d6 a4 d7e7 f3 a5 a5b5 e3 e5 e3 b5 b3 d3 d6 c5"}, // 10%
    {19021, 8, "b2c2 c6c7 a7 a2b2 a6 d7e7 d5e5 e5 e6e7 f1g1"}, // 7%
    {20006, 8, "c2d2 d2 c1 a2a3 b2 d1e1 d2 e4f4 c2d2 b2 f1 e4 d2 e4 c4d4 b6c6 d2 c5 c3"}, // 12%
    {21046, 10, "f3f4 f2g2 e2 b3b4 e2f2 d1 b1b2 b2 a1a2 a2 c1 a2 f4f5 f5 b2c2 a2 g4 g1 a4a5 f1 a5 b3"}, // 20%
    {22052, 5, "e5e6 d5e5 c4 c4d4 d5e5 b4 b4"}, // 25%
    {23004, 9, "e2f2 g2g3 a6b6 f5f6 b4 c1c2 a1 f6g6 d6e6 b6c6"}, // 0%
    {24052, 14, "d4d5 c5 f1f2 a3 c5d5 b1b2 b2 a3b3 a1 a3 f1 b6c6 a2 d6d7 d4 c3d3 b2 f5g5 d5 e4e5 d5e5 e3 f4f5 a1 a1b1 a1 c3 a4 f2"}, // 22%
    {25008, 9, "d3d4 d1 c2d2 d1 e4f4 d4 b5c5 c5 d5e5 e5 f3 b5c5 e4 g2 c5c6 d5 f1 f4 f4g4 f3 b2 b2 c1 a6 c1 d7"}, // 27%
    {26051, 10, "a3a4 b5c5 a4 a4 e2e3 a3 g4g5 c3d3 b3c3 b3 b4b5 f4f5 d1e1"}, // 0%
    {27034, 12, "a3b3 g1g2 g2 g2g3 b3 e1f1 c1 e2 d4d5 e2 e2f2 b3b4 d5 d5 d6e6 d5 g2g3 a1 f1 d4e4 e4e5 c3 c2 e3 f1 d1"}, // 2%
    {28018, 15, "f5f6 f3 f4f5 e1e2 e5 e4 a2b2 b2 c4d4 d3 e1f1 a2 e5 c1 e4f4 b5b6 f1f2 f2 d5 b3 e2f2 a2b2 b1 g5g6 c1 a3a4 b3 b3b4 a5 b3 c1 a5 b2"}, // 10%
    {29010, 11, "b3c3 e2e3 e1 g1g2 f3g3 a5b5 d5d6 d6e6 c2d2 g3g4 f6f7"}, // 0%
    {30054, 8, "d3d4 c4 f3f4 e4 d5e5 e5 e4 c4c5 d5e5 b2c2 c2 b4 a3 a4b4 a3 c2 b5"}, // 20%
}};
// clang-format on

} // namespace surefoot::candy
