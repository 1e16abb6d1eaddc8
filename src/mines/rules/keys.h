#pragma once

#include "core/keys.h"
#include "mines/rules/board_size.h"

namespace surefoot::mines {

constexpr Keys<Level, 9> kLevelKeys{{
    {Level::Easy, "easy"},
    {Level::Medium, "medium"},
    {Level::Hard, "hard"},
    {Level::Beginner, "beginner"},
    {Level::Beginner8x8, "beginner-8x8"},
    {Level::Intermediate, "intermediate"},
    {Level::Expert, "expert"},
    {Level::Evil, "evil"},
    {Level::Custom, "custom"},
}};

constexpr Keys<GridKind, 4> kGridKeys{{
    {GridKind::Square, "square"},
    {GridKind::Hex, "hex"},
    {GridKind::Torus, "torus"},
    {GridKind::Knight, "knight"},
}};

constexpr Keys<Mode, 4> kModeKeys{{
    {Mode::NoGuess, "no-guess"},
    {Mode::Classic, "classic"},
    {Mode::Forgiving, "forgiving"},
    {Mode::Strict, "strict"},
}};

constexpr Keys<FirstClick, 2> kFirstClickKeys{
    {{FirstClick::Opening, "opening"}, {FirstClick::Safe, "safe"}}};

} // namespace surefoot::mines
