#include "widgets/ProblemList.h"

#include "core/analysis/checks/Checks.h"
#include "core/generator/base/Error.h"
#include "core/generator/base/Translation.h"
#include "core/generator/settings/GraphAnalysis.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"
#include "widgets/inspector/PointerLabels.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace voxplan {
namespace {

std::vector<Problem> findGraphProblems(const Settings& settings) {
    std::vector<Problem> problems;
    if (settings.terrain.kind == TerrainSettings::Kind::Graph) {
        const GraphAnalysis analysis(settings);
        for (const GraphError& graphError : analysis.errors()) {
            // An unused node is work in progress, so the error marker on the node is sufficient.
            if (analysis.isUsed(graphError.node)) {
                const GraphNode& node = settings.terrain[graphError.node];
                problems.push_back(
                    {"graph-fault",
                     Severity::Error,
                     (&node == &settings.terrain.outputNode ? translateText(node.type().title) : node.name) +
                         ": " + graphError.message,
                     {},
                     settings.terrain.getNodePointer(graphError.node)});
            }
        }
    }
    return problems;
}

} // namespace

ProblemList::ProblemList(Document& document, const ClimateCoverageModel& coverageModel)
    : m_document(document),
      m_coverageModel(coverageModel),
      m_errorIcon(loadIcon("error")),
      m_warningIcon(loadIcon("warning")),
      m_titleLabel(new QLabel),
      m_rowsLayout(new QVBoxLayout) {
    m_titleLabel->setStyleSheet("font-weight: bold; padding: 5px; background: palette(button);");
    auto* rowsWidget = new QWidget;
    rowsWidget->setLayout(m_rowsLayout);
    m_rowsLayout->setContentsMargins(6, 4, 6, 4);
    m_rowsLayout->addStretch();
    auto* scrollArea = new QScrollArea;
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setWidgetResizable(true);
    scrollArea->setFocusPolicy(Qt::ClickFocus);
    scrollArea->setWidget(rowsWidget);
    auto* mainLayout = new QVBoxLayout(this);
    mainLayout->setContentsMargins({});
    mainLayout->setSpacing(0);
    mainLayout->addWidget(m_titleLabel);
    mainLayout->addWidget(scrollArea);
    setFixedHeight(fontMetrics().height() * 10);
    hide();
    m_checkJob.setDelay(std::chrono::milliseconds(200));
    connect(&document, &Document::worldChanged, this, &ProblemList::checkPlan);
    connect(&document, &Document::settingsChanged, this, &ProblemList::refresh);
    connect(&coverageModel, &ClimateCoverageModel::coverageChanged, this, &ProblemList::refresh);
}

void ProblemList::checkPlan(InvalidationStage invalidatedStage) {
    if (invalidatedStage <= InvalidationStage::Voxels || invalidatedStage == InvalidationStage::Edits) {
        m_checkJob.start([world = m_document.world()](
                             Progress& progress) { return findProblems(*world, CheckDepth::Plan, progress); },
                         [this](const std::vector<Problem>& planProblems) {
                             m_planProblems = planProblems;
                             refresh();
                         });
    }
}

void ProblemList::addRow() {
    const size_t index = m_rows.size();
    const Row row = m_rows.emplace_back(Row{new QWidget, new QLabel, new QLabel, new QPushButton});
    row.messageLabel->setWordWrap(true);
    row.messageLabel->setTextFormat(Qt::RichText);
    row.messageLabel->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    row.fixButton->setObjectName(QString("fix:%1").arg(index));
    auto* grid = new QGridLayout(row.container);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(row.iconLabel, 0, 0, Qt::AlignTop);
    grid->addWidget(row.messageLabel, 0, 1);
    grid->addWidget(row.fixButton, 1, 1, Qt::AlignLeft);
    grid->setColumnStretch(1, 1);
    m_rowsLayout->insertWidget(static_cast<int>(index), row.container);
    connect(row.messageLabel, &QLabel::linkActivated, this,
            [this, index] { Q_EMIT problemActivated(Problem(m_problems[index])); });
    row.container->setObjectName(QString("problem:%1").arg(index));
    row.container->setCursor(Qt::PointingHandCursor);
    row.container->installEventFilter(this);
    row.messageLabel->installEventFilter(this);
    connect(row.fixButton, &QPushButton::clicked, this, [this, index] { applyFix(index); });
}

bool ProblemList::eventFilter(QObject* watched, QEvent* event) {
    const auto row = std::ranges::find_if(m_rows, [&](const Row& candidate) {
        return candidate.container == watched || candidate.messageLabel == watched;
    });
    const auto index = static_cast<size_t>(row - m_rows.begin());
    if (event->type() != QEvent::MouseButtonPress || index >= m_problems.size()) {
        return false;
    }
    Q_EMIT problemActivated(Problem(m_problems[index]));
    return true;
}

void ProblemList::applyFix(size_t index) {
    const QuickFix fix = m_problems[index].fix.value();
    try {
        m_document.changeSettings(tr("Quick Fix"), fix.apply(m_document.settings()));
    } catch (const Error& error) {
        showErrorDialog(this, tr("Nothing was changed."),
                        replacePointersWithLabels(QString::fromUtf8(error.what()), m_document.json()));
    }
}

void ProblemList::refresh() {
    constexpr size_t maxRowCount = 40;
    m_problems = findGraphProblems(m_document.settings());
    std::ranges::move(m_coverageModel.listProblems(), std::back_inserter(m_problems));
    std::ranges::copy(m_planProblems, std::back_inserter(m_problems));
    while (m_rows.size() < std::min(m_problems.size(), maxRowCount)) {
        addRow();
    }
    for (size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        row.container->setVisible(index < m_problems.size());
        if (index < m_problems.size()) {
            const Problem& problem = m_problems[index];
            row.iconLabel->setPixmap(
                (problem.severity == Severity::Error ? m_errorIcon : m_warningIcon).pixmap(18));
            row.messageLabel->setText(QString::fromStdString(problem.message).toHtmlEscaped() +
                                      " <a href='show' >" + tr("Show") + "</a>");
            row.fixButton->setVisible(problem.fix.has_value());
            row.fixButton->setText(problem.fix ? escapeMnemonics(QString::fromStdString(problem.fix->title))
                                               : "");
        }
    }
    m_titleLabel->setText(m_problems.size() > maxRowCount
                              ? tr("Problems: the first %1 of %2").arg(maxRowCount).arg(m_problems.size())
                              : tr("Problems: %1").arg(m_problems.size()));
    setVisible(!m_problems.empty());
}

} // namespace voxplan
