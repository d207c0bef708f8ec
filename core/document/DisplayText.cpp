#include "core/document/DisplayText.h"

namespace voxplan {
namespace {

class PlanWords {
    Q_DECLARE_TR_FUNCTIONS(PlanWords)

public:
    static QString kind(PlanEdit::Kind kind) {
        const QString titles[] = {
            tr("Pole"),         tr("Prop"),     tr("Junction"),    tr("Gate"),         tr("Wall corner"),
            tr("Building"),     tr("Landmark"), tr("Crater"),      tr("Frontline"),    tr("Old town"),
            tr("Wall"),         tr("Street"),   tr("Highway"),     tr("Block"),        tr("District"),
            tr("River"),        tr("Ridge"),    tr("Raised land"), tr("Lowered land"), tr("Flattened land"),
            tr("Painted biome")};
        return titles[static_cast<size_t>(kind)];
    }

    static QString getStateLabel(const PlanEdit& edit) {
        using State = PlanEdit::State;
        const bool isAdded =
            edit.isStroke() || edit.isDrawn ||
            ((edit.isOverlay() || edit.kind == PlanEdit::Kind::Street) && !edit.replacedPosition);
        switch (edit.state) {
        case State::Locked: return tr("Locked");
        case State::EditedAndLocked: return isAdded ? tr("Added and locked") : tr("Edited and locked");
        case State::Removed: return tr("Deleted");
        case State::Edited: break;
        }
        return isAdded ? tr("Added") : edit.kind == PlanEdit::Kind::Block ? tr("Re-rolled") : tr("Edited");
    }
};

std::string getEditTypeName(const PlanEdit& edit) {
    switch (edit.kind) {
    case PlanEdit::Kind::Building:
        return translateText(buildingTypeNames[static_cast<size_t>(edit.building)]);
    case PlanEdit::Kind::Prop: return edit.model.value_or(translateText(getPropType(edit.prop).name));
    case PlanEdit::Kind::Landmark:
        return translateText(landmarkKindNames[static_cast<size_t>(edit.landmark)]);
    case PlanEdit::Kind::Street:
        return edit.street == StreetKind::Street
                   ? ""
                   : translateText(streetKindNames[static_cast<size_t>(edit.street)]);
    case PlanEdit::Kind::Paint: return edit.biome;
    default: return {};
    }
}

} // namespace

QString formatEditTitle(PlanEdit::Kind kind) {
    return PlanWords::kind(kind);
}

QString formatEditTitle(const PlanEdit& edit) {
    const std::string type = getEditTypeName(edit);
    return edit.kind == PlanEdit::Kind::District
               ? QString("%1 %2").arg(formatEditTitle(edit.kind)).arg(edit.district)
               : formatEditTitle(edit.kind) + (type.empty() ? "" : ": " + QString::fromStdString(type));
}

QString formatEditState(const PlanEdit& edit) {
    return PlanWords::getStateLabel(edit);
}

} // namespace voxplan
