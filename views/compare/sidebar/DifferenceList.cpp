#include "views/compare/sidebar/DifferenceList.h"

#include "core/analysis/review/SettingDifferences.h"
#include "views/compare/Controls.h"

#include <QHeaderView>

namespace voxplan {

DifferenceList::DifferenceList() {
    setObjectName("settingDifferences");
    setAccessibleName(tr("Settings that differ"));
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setTextElideMode(Qt::ElideLeft);
    setColumnCount(3);
    header()->setStretchLastSection(false);
    header()->setDefaultSectionSize(fontMetrics().horizontalAdvance('0') * 11);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setTextElideMode(Qt::ElideRight);
    setCandidates({});
}

void DifferenceList::setCandidates(const std::vector<Candidate>& candidates) {
    if (std::exchange(m_candidates, candidates) == candidates) {
        return;
    }
    clear();
    const auto addMessageRow = [this](const QString& text) {
        (new QTreeWidgetItem(this, {text}))->setFirstColumnSpanned(true);
    };
    if (candidates.size() != 2) {
        setHeaderLabels({tr("Setting"), {}, {}});
        addMessageRow(tr("Choose two worlds."));
        return;
    }
    setHeaderLabels({tr("Setting"), candidates[0].title(), candidates[1].title()});
    for (const auto& [path, firstValue, secondValue] :
         findSettingDifferences(candidates[0].createSettings(), candidates[1].createSettings())) {
        const QStringList texts{QString::fromStdString(path), QString::fromStdString(firstValue),
                                QString::fromStdString(secondValue)};
        auto* item = new QTreeWidgetItem(this, texts);
        for (int column = 0; column < texts.size(); ++column) {
            item->setToolTip(column, toRichText(texts[column]));
        }
    }
    if (topLevelItemCount() == 0) {
        addMessageRow(tr("No setting differs."));
    }
}

} // namespace voxplan
