#pragma once

#include "mines/coach/hint.h"

#include <QCoreApplication>

#include <functional>

namespace surefoot::mines {

/// Tells the proof of a hint in the player's language.
class ProofText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::ProofText)

public:
    using PlaceText = std::function<QString(int tile)>;

    /// With `placeOf` it says where each tile is. Without, it leaves that to a drawing.
    ProofText(const Hint& hint, const Position& position, PlaceText placeOf = {});

    /// One step or case.
    QString page(int place) const;
    /// The pattern's name, and what was subtracted to see it. Empty if there is nothing to name.
    QString pattern() const;

private:
    QString singleStep() const;
    QStringList step(int place) const;
    QStringList numberStep(int place) const;
    QStringList restStep(int place) const;
    QStringList supposition(int place) const;
    QString breach(const Supposition& supposed) const;
    QString recalled(int place) const;
    QString concluded(int place) const;
    QString outside(int count, int place) const;
    QString group(int place) const;
    /// The same with its tiles, where it is first named.
    QString newGroup(int place) const;
    QString number(int tile) const;

    const Hint& hint_;
    const Position& position_;
    ProvedTiles given_;
    PlaceText placeOf_;
};

} // namespace surefoot::mines
