#include "views/plan/PlanWorkspace.h"

#include "core/analysis/checks/Problem.h"
#include "views/plan/EditList.h"
#include "views/plan/ElementPage.h"
#include "views/plan/LayerList.h"
#include "views/plan/PlanCommands.h"
#include "views/plan/PlanToolBars.h"
#include "views/plan/PlanView.h"

#include <QSplitter>
#include <QTabWidget>

namespace voxplan {

PlanWorkspace::PlanWorkspace(const WorkspaceContext& sharedContext, PlanEditor& editor,
                             const PlanToolBars& toolBars)
    : Workspace(sharedContext, {"planSpace", tr("Plan"), Qt::Key_F6, Layout::WideMap}), m_editor(editor) {
    connect(&toolBars, &PlanToolBars::editingRequested, this, &Workspace::activationRequested);
}

QWidget* PlanWorkspace::createPage() {
    Document& document = context().document;
    auto* listTabs = new QTabWidget;
    listTabs->setObjectName("planLists");
    listTabs->setDocumentMode(true);
    listTabs->addTab(new LayerList(m_editor), tr("Layers"));
    listTabs->addTab(new EditList(m_editor), tr("Edits"));
    const auto updateEditCount = [&document, listTabs] {
        const size_t count = document.settings().planEdits.size() + document.settings().strokes.size();
        listTabs->setTabText(1, count == 0 ? tr("Edits") : tr("Edits (%L1)").arg(count));
    };
    connect(&document, &Document::settingsChanged, listTabs, updateEditCount);
    updateEditCount();

    auto* page = new QSplitter(Qt::Vertical);
    page->addWidget(new ElementPage(document, (new PlanCommands(m_editor))->getButtonActions()));
    page->addWidget(listTabs);
    page->setSizes({5600, 4400});
    return page;
}

void PlanWorkspace::setActive(bool isActive) {
    if (m_editor.isActive() != isActive) {
        m_editor.setActive(isActive);
    }
    if (isActive) {
        context().planView.setFocus();
    }
}

void PlanWorkspace::showProblem(const Problem& problem) {
    if (problem.position && problem.editId) {
        Q_EMIT activationRequested();
        context().document.selectElements({*problem.editId});
    }
}

} // namespace voxplan
