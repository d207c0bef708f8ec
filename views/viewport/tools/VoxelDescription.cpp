#include "views/viewport/tools/VoxelDescription.h"

#include "core/document/DisplayText.h"

#include <QCoreApplication>

namespace voxplan {
namespace {

class Describer {
    Q_DECLARE_TR_FUNCTIONS(Describer)

public:
    static QString formatSource(const Provenance& provenance) {
        using Cause = Provenance::Origin;
        const QString name = QString::fromStdString(provenance.name);
        switch (provenance.origin) {
        case Cause::Top: return tr("the biome's top");
        case Cause::Shore: return tr("the biome's shore");
        case Cause::LakeBed: return tr("the biome's lake bed");
        case Cause::Water: return tr("water up to its level");
        case Cause::Dirt: return tr("the biome's dirt");
        case Cause::Additional: return tr("the biome's additional underground %1").arg(provenance.layer + 1);
        case Cause::Layer: return tr("geological layer %1").arg(provenance.layer + 1);
        case Cause::Ore: return tr("a vein of the biome's ore");
        case Cause::Plant: return tr("the biome's vegetation");
        case Cause::TreeModel: return tr("the model %1").arg(name);
        case Cause::Element:
            return (provenance.isModelName ? name : translateSettingText(provenance.name)) +
                   (provenance.key ? QString(" %1").arg(provenance.key->bits(), 16, 16, QChar('0')) : "");
        case Cause::Edit: break;
        }
        return tr("placed by hand");
    }

    static QString formatLine(const Provenance& provenance, Vec3i cell) {
        QString material = QString::fromStdString(provenance.material);
        if (provenance.tint != white) {
            material = (provenance.hasTintEdit ? tr("%1, tinted %2 by hand") : tr("%1, tinted %2"))
                           .arg(material, QString("#%1").arg(provenance.tint.hex(), 6, 16, QChar('0')));
        }
        const QString biome = QString::fromStdString(provenance.biome);
        return QString("%1  ·  %2  ·  %3  ·  %4, %5, %6")
            .arg(material, formatSource(provenance),
                 provenance.zone ? tr("%1, zone %2").arg(biome, QString::number(*provenance.zone + 1))
                                 : biome,
                 QString::number(cell.x), QString::number(cell.y), QString::number(cell.z));
    }
};

} // namespace

QString describeVoxel(const Provenance& provenance, Vec3i cell) {
    return Describer::formatLine(provenance, cell);
}

} // namespace voxplan
