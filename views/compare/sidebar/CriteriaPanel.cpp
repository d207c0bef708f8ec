#include "views/compare/sidebar/CriteriaPanel.h"

#include "views/compare/Controls.h"
#include "widgets/SpinBoxes.h"

#include <QLineEdit>
#include <QScrollArea>

namespace voxplan {

class CriteriaPanel::CriterionRow : public QWidget {
public:
    CriterionRow(ReviewController& reviewController, size_t index)
        : m_reviewController(reviewController), m_index(index) {
        QToolButton* removeButton =
            createFlatButton("removeCriterion", "close", CriteriaPanel::tr("Remove"),
                             CriteriaPanel::tr("Remove this criterion"), Qt::ToolButtonIconOnly);
        m_metricComboBox->setMaxVisibleItems(30);
        m_weightSpinBox->setObjectName("criterionWeight");
        m_weightSpinBox->setAccessibleName(CriteriaPanel::tr("Weight"));
        m_weightSpinBox->setToolTip(CriteriaPanel::tr("How much it counts in the score"));
        m_weightSpinBox->setPrefix("× ");
        m_weightSpinBox->setRange(0, 1000);
        m_weightSpinBox->setDecimals(1);
        m_weightSpinBox->setKeyboardTracking(false);
        m_unitLabel->setFixedWidth(fontMetrics().horizontalAdvance("/ha"));
        QVBoxLayout* columnLayout = createColumnLayout(this);
        columnLayout->setContentsMargins(0, 4, 0, 6);
        columnLayout->addLayout(
            createRowLayout({{m_metricComboBox, 1}, {m_weightSpinBox, 0}, {removeButton, 0}}));
        columnLayout->addLayout(createRowLayout({{new QLabel(CriteriaPanel::tr("From")), 0},
                                                 {m_minEdit, 1},
                                                 {new QLabel(CriteriaPanel::tr("to")), 0},
                                                 {m_maxEdit, 1},
                                                 {m_unitLabel, 0}}));

        connect(m_metricComboBox, &QComboBox::activated, this, [this] {
            // Reset the limits, because they are in the previous metric's unit.
            editCriterion([&](Criterion& criterion) {
                if (const std::string name = m_metricComboBox->currentData().toString().toStdString();
                    name != criterion.metric) {
                    criterion = {.metric = name, .weight = criterion.weight};
                }
            });
        });
        connect(m_weightSpinBox, &QDoubleSpinBox::valueChanged, this, [this](double weight) {
            editCriterion([&](Criterion& criterion) { criterion.weight = weight; });
        });
        connect(removeButton, &QToolButton::clicked, this, [this] {
            std::vector<Criterion> criteria = m_reviewController.review().criteria;
            criteria.erase(criteria.begin() + static_cast<ptrdiff_t>(m_index));
            m_reviewController.setCriteria(criteria);
        });
    }

    void updateFields(const MetricTable& table) {
        const Criterion& criterion = m_reviewController.review().criteria[m_index];
        const std::optional<size_t> metricIndex = table.findIndex(criterion.metric);
        const QSignalBlocker signalBlocker(m_weightSpinBox);
        m_metricComboBox->clear();
        for (const size_t index : table.listMetrics(true)) {
            m_metricComboBox->addItem(QString::fromStdString(table[index].label()),
                                      QString::fromStdString(table[index].name));
        }
        const QString name =
            QString::fromStdString(metricIndex ? table[*metricIndex].name : criterion.metric);
        if (m_metricComboBox->findData(name) < 0) {
            m_metricComboBox->addItem(CriteriaPanel::tr("%1 (unknown)").arg(name), name);
        }
        m_metricComboBox->setCurrentIndex(m_metricComboBox->findData(name));
        m_metricComboBox->setToolTip(
            metricIndex ? toRichText(QString::fromStdString(table[*metricIndex].definition)) : QString());
        m_displayScale = metricIndex ? table[*metricIndex].displayScale() : 1;
        m_unitLabel->setText(metricIndex ? table[*metricIndex].unitSymbol() : "");
        m_weightSpinBox->setValue(criterion.weight);
        for (const auto& [field, limit] : {std::pair(m_minEdit, criterion.min), {m_maxEdit, criterion.max}}) {
            field->setText(limit ? getNumberLocale().toString(*limit * m_displayScale, 'g', 10) : QString());
        }
    }

private:
    /// Rejects group separators, because they are ambiguous with decimal separators.
    QLocale getNumberLocale() const { return withoutGroupSeparators(locale()); }

    template <typename Edit>
    void editCriterion(Edit&& edit) {
        std::vector<Criterion> criteria = m_reviewController.review().criteria;
        edit(criteria[m_index]);
        m_reviewController.setCriteria(criteria);
    }

    QLineEdit* createLimitField(const char* id, const QString& name,
                                std::optional<double> Criterion::* limit) {
        auto* field = new QLineEdit;
        field->setObjectName(id);
        field->setAccessibleName(name);
        field->setPlaceholderText(CriteriaPanel::tr("any"));
        connect(field, &QLineEdit::editingFinished, this, [=, this] {
            if (!field->isModified()) {
                return;
            }
            const QString text = field->text().remove(m_unitLabel->text()).trimmed();
            bool isNumber = false;
            const double value = getNumberLocale().toDouble(text, &isNumber) / m_displayScale;
            field->setModified(false);
            if (!isNumber && !text.isEmpty()) {
                Q_EMIT m_reviewController.errorOccurred(
                    CriteriaPanel::tr("“%1” is not a number such as 1200 or %L2.").arg(text).arg(2.5));
                Q_EMIT m_reviewController.reviewChanged();
                return;
            }
            editCriterion([&](Criterion& criterion) {
                criterion.*limit = isNumber ? std::optional(value) : std::nullopt;
                if (criterion.min && criterion.max && *criterion.min > *criterion.max) {
                    // Move the other limit too, so that the limits can be entered in either order.
                    criterion.min = criterion.max = value;
                }
            });
        });
        return field;
    }

    ReviewController& m_reviewController;
    size_t m_index;
    double m_displayScale = 1;
    QComboBox* m_metricComboBox = createComboBox("criterionMetric", CriteriaPanel::tr("Metric"));
    QDoubleSpinBox* m_weightSpinBox = new DoubleSpinBox;
    QLabel* m_unitLabel = new QLabel;
    QLineEdit* m_minEdit =
        createLimitField("criterionMin", CriteriaPanel::tr("The least that is wanted"), &Criterion::min);
    QLineEdit* m_maxEdit =
        createLimitField("criterionMax", CriteriaPanel::tr("The most that is wanted"), &Criterion::max);
};

CriteriaPanel::CriteriaPanel(ReviewController& reviewController)
    : m_reviewController(reviewController),
      m_rowsLayout(new QVBoxLayout),
      m_addButton(createFlatButton("addCriterion", "add", tr("Add Criterion"),
                                   tr("Add a range that you want a metric in"))) {
    auto* helpLabel =
        new QLabel(tr("Give the ranges that you want. A seed that is within them all scores 100%."));
    helpLabel->setWordWrap(true);
    helpLabel->setMargin(6);
    helpLabel->setForegroundRole(QPalette::PlaceholderText);
    auto* page = new QWidget;
    QVBoxLayout* columnLayout = createColumnLayout(page);
    columnLayout->addWidget(helpLabel);
    columnLayout->addLayout(m_rowsLayout);
    columnLayout->addLayout(createRowLayout({{m_addButton, 0}, {new QWidget, 1}}));
    columnLayout->addStretch(1);
    auto* scrollArea = new QScrollArea;
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setWidgetResizable(true);
    scrollArea->setWidget(page);
    createColumnLayout(this)->addWidget(scrollArea);
    connect(m_addButton, &QToolButton::clicked, this, &CriteriaPanel::addCriterion);
    connect(&reviewController, &ReviewController::reviewChanged, this, &CriteriaPanel::updateRows);
    connect(&reviewController, &ReviewController::baseSettingsChanged, this, &CriteriaPanel::updateRows);
}

void CriteriaPanel::addCriterion() {
    std::vector<Criterion> criteria = m_reviewController.review().criteria;
    const auto unusedMetric = std::ranges::find_if(getPlanMetrics(), [&](const PlanMetric& metric) {
        return !std::ranges::contains(criteria, metric.name, &Criterion::metric);
    });
    criteria.push_back(unusedMetric == getPlanMetrics().end() ? Criterion() : Criterion{unusedMetric->name});
    m_reviewController.setCriteria(criteria);
}

void CriteriaPanel::updateRows() {
    const size_t criterionCount = m_reviewController.review().criteria.size();
    const MetricTable table(std::array{&m_reviewController.document().settings()});
    while (m_rows.size() > criterionCount) {
        // Disconnect and defer the deletion: the remove button may still be handling a click, and a field
        // would commit on focus loss.
        for (QObject* child : m_rows.back()->findChildren<QWidget*>()) {
            child->disconnect(m_rows.back());
        }
        m_rows.back()->hide();
        m_rows.back()->deleteLater();
        m_rows.pop_back();
    }
    while (m_rows.size() < criterionCount) {
        m_rowsLayout->addWidget(m_rows.emplace_back(new CriterionRow(m_reviewController, m_rows.size())));
    }
    for (CriterionRow* row : m_rows) {
        row->updateFields(table);
    }
    m_addButton->setEnabled(criterionCount < ReviewSettings::maxCriterionCount);
}

} // namespace voxplan
