#include "widgets/inspector/Section.h"

#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace voxplan {

Section::Section(Binding binding)
    : m_binding(std::move(binding)),
      m_headingButton(new QPushButton),
      m_swatchLabel(new QLabel),
      m_headingLayout(new QHBoxLayout) {
    const bool isTopLevelSection = m_binding.pointer.parent_pointer().empty();
    m_headingButton->setObjectName(QString::fromStdString("open:" + m_binding.pointer.to_string()));
    m_headingButton->setProperty("heading", isTopLevelSection ? "top" : "inner");
    m_headingButton->setCheckable(true);
    m_headingButton->setIcon(loadIcon("shut"));
    m_headingButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_headingButton, &QPushButton::clicked, this, &Section::setExpanded);
    m_headingLayout->setSpacing(2);
    m_headingLayout->addWidget(m_headingButton, 1);
    m_headingLayout->addWidget(m_swatchLabel);
    auto* mainLayout = new QVBoxLayout(this);
    mainLayout->setContentsMargins({});
    mainLayout->setSpacing(2);
    mainLayout->addLayout(m_headingLayout);
    setTitle(m_binding.label);
}

void Section::setTitle(const QString& title, const QIcon& swatch) {
    m_headingButton->setText(escapeMnemonics(title));
    m_swatchLabel->setPixmap(swatch.pixmap(22));
    m_swatchLabel->setVisible(!swatch.isNull());
}

void Section::addButton(QWidget* button) {
    m_headingLayout->addWidget(button);
}

void Section::setExpanded(bool isExpanded) {
    m_headingButton->setChecked(isExpanded);
    m_headingButton->setIcon(loadIcon(isExpanded ? "open" : "shut"));
    if (isExpanded && m_bodyEditor == nullptr) {
        m_bodyEditor = createEditor(m_binding);
        m_bodyEditor->setContentsMargins(10, 0, 0, 4);
        layout()->addWidget(m_bodyEditor);
    }
    if (m_bodyEditor != nullptr) {
        displayValue(m_binding.value());
        m_bodyEditor->setVisible(isExpanded);
    }
}

void Section::displayValue(const Json& value) {
    if (m_headingButton->isChecked()) {
        m_bodyEditor->displayValue(value);
    }
}

} // namespace voxplan
