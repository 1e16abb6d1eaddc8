// Made by `./dev levels`. Each comment says how often random play wins.

#include "candy/rules/level.h"

namespace surefoot::candy {

// clang-format off
const std::array<LevelDeal, kLevelCount> kLevelDeals{{
    {1022, 6, "e1e2 e2 e7f7 d6 f1 c2c3 c2 e1f1 b1 f2g2 a5 c2 a4 e2"}, // 72%
    {2033, 6, "d3e3 e3 d7e7 e2 c6 d4d5 b5 a6 g2g3 g3 a3b3"}, // 95%
    {3046, 5, "b3b4 a2 b3c3 g3g4 b2 f4g4 f3"}, // 82%
    {4041, 8, "e1e2 e2 f2 c4c5 c5 e5f5 a5 d6d7 e4e5 e5 d5e5 b1c1 c1 e3 a3 e1 b1 b4"}, // 70%
    {5046, 5, "a3b3 a3 a5b5 f2f3 f3 g1 b5 b1 a6b6 b6 g1 a3 a2"}, // 52%
    {6001, 6, "e3f3 c2c3 d2d3 b4c4 c1 c4c5"}, // 62%
    {7051, 10, "d3d4 c4 c3c4 c4 c2d2 e3e4 d2e2 b1 b3 c5d5 e1 a2 f2f3 f3 e4e5 c5 f2 d3d4 e3 f1 b1 f2"}, // 62%
    {8002, 5, "f4f5 b1c1 a1 f3 f5f6 c2d2 d2 d3 d1 d1"}, // 77%
    {9058, 7, "e4f4 c4c5 d4 b4c4 b4 b5b6 d6d7 a3a4"}, // 55%
    {10018, 5, "c5d5 a5 a5 c1 b2 c5d5 b2c2 d1d2 b1 c1 f1"}, // 50%
    {11049, 5, "f3f4 b7c7 e4e5 g2 c2 c4d4 b3 e5"}, // 70%
    {12044, 12, "d4d5 c2d2 d1 c3 a3 c4c5 b3 d5d6 f4g4 d5e5 d3 e2e3 d3 c1 c5d5 e4 e3e4 c1 b4c4 b4 f3 c4d4 d2 c3 c1"}, // 52%
    {13039, 7, "f3f4 b1c1 a1 e3f3 b1b2 c5c6 b6c6"}, // 35%
    {14017, 9, "b2c2 a2 d2e2 e2 c2c3 b3 g2g3 c2 g3g4 g4 f4f5 e1f1 e3f3 f3 e5 c1 d1 b1 d1"}, // 30%
    {15038, 9, "c2c3 c3 b1 c4d4 c3 f5f6 c4 f1 e6 a2 e3e4 b4c4 c3 e1 a2b2 c1 b2c2 b2 f6g6 g4"}, // 25%
    {16002, 8, "c6d6 d6 e3f3 d3 c3c4 c6d6 a1b1 a2a3 g5g6"}, // 22%
    {17041, 5, "g2g3 e3 e2f2 f2 e5e6 e4 d4d5 e1 b2"}, // 57%
    {18032, 9, "e6f6 g5 e5f5 a5b5 e4 c5 d2 g4g5 c2 d1 a5b5 f3 d3 c5c6 e3 d7e7 c6 f4 d6 f5f6 e3 a4 f4 b5"}, // 10%
    {19021, 8, "b2c2 c6c7 a7 a2b2 a6 d7e7 d5e5 e5 e6e7 f1g1"}, // 7%
    {20006, 9, "c2d2 d2 a2a3 e4f4 b3c3 c1 e3 d4e4 d1d2 c2 c3d3 b1b2 d3 e4 a1"}, // 12%
    {21046, 10, "f3f4 f2g2 e2 a3a4 f4f5 a2 a1a2 b1 c1 f5 f3g3 e6 c2d2 f3 f3 a2a3 f3 b4 e1 d5 b2c2 c5 a6 a4 a2 b2"}, // 20%
    {22052, 5, "e5e6 d5e5 c4 c4d4 d5e5 b4 b4"}, // 25%
    {23004, 9, "e2f2 g2g3 a6b6 f5f6 b4 c1c2 a1 f6g6 d6e6 b6c6"}, // 0%
    {24052, 13, "d4d5 c5 f1f2 a3 c5d5 b1b2 b2 a3b3 a1 b6c6 a3 d6 f2 b3c3 g4 a1 b5b6 a4 f1 b4c4 e3e4 b3 f4f5 c3 f5 c6c7 b5 f1 g2"}, // 22%
    {25008, 8, "d3d4 d1 c2d2 d1 e4f4 d4 b5c5 c5 d5e5 e5 f3 b5c5 e4 c5c6 d5 b2 b2 c1 g4 a6 d3"}, // 27%
    {26051, 10, "a3a4 b5c5 a4 a4 e2e3 a3 g4g5 c3d3 b3c3 b3 b4b5 f4f5 d1e1"}, // 0%
    {27010, 11, "f2f3 e3 f1 d1e1 a1a2 a2 e1 b1 e1 c2 a3 b3 e3e4 e1f1 f1 c2 d1 d4e4 d4d5 e2 c5d5 e4e5 d4 e6e7 d2 d1 d4 c7"}, // 7%
    {28051, 13, "c4d4 f2g2 e2 a4 b1 f2g2 f1 f1f2 c1 b1 e1e2 d2 c4 a2 b2 d5e5 e4 g2 d3 f2g2 a4b4 e2 a5 e2 a4a5 c4d4 b1 f6g6 c4 e2f2 g2 b1 d4"}, // 5%
    {29010, 11, "b3c3 e2e3 e1 g1g2 f3g3 a5b5 d5d6 d6e6 c2d2 g3g4 f6f7"}, // 0%
    {30005, 8, "c1c2 b2 d3d4 c1 d3e3 e3 c3c4 d2e2 e2 c2c3 a3 d4 c1 a4 d5e5 e5 f2"}, // 15%
}};
// clang-format on

} // namespace surefoot::candy
